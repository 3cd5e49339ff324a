package dev.ninesix.blackbox;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class SettingIT extends SettingTest {}
