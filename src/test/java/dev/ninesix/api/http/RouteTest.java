package dev.ninesix.api.http;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.ws.rs.HttpMethod;
import org.junit.jupiter.api.Test;

class RouteTest {
    @Test
    void everyResourceMethodHasACost() {
        methods()
                .that()
                .areMetaAnnotatedWith(HttpMethod.class)
                .should()
                .beAnnotatedWith(RouteCost.class)
                .check(new ClassFileImporter().importPackages("dev.ninesix.api"));
    }
}
