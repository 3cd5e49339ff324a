package dev.ninesix.api.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class HttpServerIT extends HttpServerTest {}
