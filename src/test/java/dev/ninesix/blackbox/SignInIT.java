package dev.ninesix.blackbox;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
@QuarkusTestResource(value = LoopbackIssuer.class, restrictToAnnotatedClass = true)
class SignInIT extends SignInTest {}
