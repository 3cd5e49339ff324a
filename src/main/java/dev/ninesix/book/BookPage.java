package dev.ninesix.book;

import dev.ninesix.render.Picture;
import dev.ninesix.render.Point;
import dev.ninesix.render.Shape;
import java.util.List;

/** One page: its text in points from the top left corner of the area inside the margins, and its pictures. */
record BookPage(double left, List<Shape> text, List<PlacedPicture> pictures) {
    /** @param origin where the picture's own origin falls */
    record PlacedPicture(Picture picture, Point origin, double scale) {}
}
