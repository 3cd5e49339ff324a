package dev.ninesix.book;

import dev.ninesix.model.Slugged;

/** The size of a page, in points. */
public enum Trim implements Slugged {
    A4(595.28, 841.89),
    A5(419.53, 595.28),
    LETTER(612, 792),
    SIX_BY_NINE(432, 648) {
        @Override
        public String slug() {
            return "6x9in";
        }
    };

    final double width;
    final double height;

    Trim(double width, double height) {
        this.width = width;
        this.height = height;
    }
}
