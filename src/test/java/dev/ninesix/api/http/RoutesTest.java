package dev.ninesix.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutesTest {
    @Test
    void everyResourceMethodHasACostAndEveryCostAMethod() {
        Stream<String> served = new ClassFileImporter()
                .importPackages("dev.ninesix.api").stream()
                        .flatMap(resource -> resource.getMethods().stream())
                        .flatMap(RoutesTest::routesOf);

        assertThat(Routes.ALL)
                .map(route -> route.method() + " " + route.path())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(Stream.of("GET /"), served).toList());
    }

    @Test
    void noRouteHidesAnother() {
        assertThat(Routes.ALL)
                .allSatisfy(route -> assertThat(Routes.at(route.path().replaceAll("\\{\\w+}", "any"))
                                .route(route.method()))
                        .contains(route));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            GET,  /puzzles,                CHEAP
            POST, /puzzles,                COSTLY
            HEAD, /puzzles/generate,       COSTLY
            POST, /puzzles/solve/,         COSTLY
            POST, /puzzles;a=b/solve;c,    COSTLY
            POST, /puzzles/solve/;c,       COSTLY
            POST, /puzzles/x;y/attempts/,  COSTLY
            POST, /puzzles/import/,        FILE
            """)
    void aRouteCostsTheSameHoweverItIsSpelled(String method, String path, Cost cost) {
        assertThat(Routes.at(path).route(method).map(Routes.Route::cost)).contains(cost);
    }

    private static Stream<String> routesOf(JavaMethod method) {
        return method.getAnnotations().stream()
                .flatMap(annotation -> annotation.getRawType().tryGetAnnotationOfType(HttpMethod.class).stream())
                .map(verb -> verb.value() + " "
                        + method.getOwner().getAnnotationOfType(Path.class).value()
                        + method.tryGetAnnotationOfType(Path.class)
                                .map(Path::value)
                                .orElse(""));
    }
}
