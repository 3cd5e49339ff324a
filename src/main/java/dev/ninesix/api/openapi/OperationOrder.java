package dev.ninesix.api.openapi;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;

/** Puts the operations in the order in which a game calls them, which the fixed part of the document lists. */
final class OperationOrder {
    private static final String LIST = "x-operation-order";

    private OperationOrder() {}

    /** Operations that are not listed follow the others. */
    static void apply(OpenAPI document) {
        List<?> order = ((List<?>) Objects.requireNonNull(document.getExtension(LIST))).reversed();
        document.removeExtension(LIST);
        Comparator<Operation> byCall = Comparator.comparingInt(operation -> -order.indexOf(operation.getOperationId()));
        Map<String, PathItem> paths = new LinkedHashMap<>();
        document.getPaths().getPathItems().entrySet().stream()
                .sorted(Comparator.comparing(
                        path -> Collections.min(path.getValue().getOperations().values(), byCall), byCall))
                .forEachOrdered(path -> paths.put(path.getKey(), sorted(path.getValue(), byCall)));
        document.getPaths().setPathItems(paths);
    }

    private static PathItem sorted(PathItem path, Comparator<Operation> byCall) {
        PathItem sorted = OASFactory.createPathItem();
        path.getOperations().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(byCall))
                .forEachOrdered(operation -> sorted.setOperation(operation.getKey(), operation.getValue()));
        return sorted;
    }
}
