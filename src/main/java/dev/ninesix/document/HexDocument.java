package dev.ninesix.document;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(name = "Hex", description = "A hexagon's axial coordinates: pointy side up, with r growing downward.")
public record HexDocument(int q, int r) {}
