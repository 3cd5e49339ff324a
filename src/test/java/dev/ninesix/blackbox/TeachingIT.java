package dev.ninesix.blackbox;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class TeachingIT extends TeachingTest {}
