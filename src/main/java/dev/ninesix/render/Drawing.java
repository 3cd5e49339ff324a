package dev.ninesix.render;

import java.util.List;

/** A finished picture: its shapes in painting order, between the origin and the far corner. */
public record Drawing(String title, Point corner, List<Shape> shapes) {}
