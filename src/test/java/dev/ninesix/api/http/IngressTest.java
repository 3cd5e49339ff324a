package dev.ninesix.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.File;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IngressTest {
    /** OpenApiTest holds the OpenAPI document to the resources. */
    @Test
    void theIngressPassesEveryRouteAndTheDocumentationAndNothingElse() throws IOException {
        Stream<String> routes = read("openapi/openapi.yaml")
                .get("paths")
                .propertyStream()
                .map(path -> "Prefix /" + path.getKey().split("/", -1)[1])
                .distinct();
        Stream<String> documentation = Stream.of("Exact /", "Prefix /q/swagger-ui", "Prefix /q/openapi");

        assertThat(read("k8s/base/ingress.yaml").at("/spec/rules/0/http/paths"))
                .map(rule ->
                        rule.get("pathType").asText() + " " + rule.get("path").asText())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(routes, documentation).toList());
    }

    private static JsonNode read(String file) throws IOException {
        return new YAMLMapper().readTree(new File(file));
    }
}
