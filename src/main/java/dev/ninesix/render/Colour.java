package dev.ninesix.render;

import java.util.HexFormat;

/** A colour in sRGB, with each channel from 0 to 1. */
record Colour(double red, double green, double blue) {
    private static final double MOST_SATURATED = 0.8;

    static Colour parse(String hex) {
        int rgb = Integer.parseInt(hex, 1, 7, 16);
        return new Colour((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
    }

    String hex() {
        long rgb = Math.round(red * 255) << 16 | Math.round(green * 255) << 8 | Math.round(blue * 255);
        return "#" + HexFormat.of().toHexDigits(rgb, 6);
    }

    /** The ratio of WCAG 2, from 1 to 21. */
    double contrast(Colour other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    /** The same hue, made as light or as dark as gives this contrast with the paper. */
    Colour atContrast(double ratio, Colour paper) {
        double near = paper.lightness();
        double far = near > 0.5 ? 0 : 1;
        for (int i = 0; i < 10; i++) {
            double middle = (near + far) / 2;
            if (withLightness(middle).contrast(paper) < ratio) {
                near = middle;
            } else {
                far = middle;
            }
        }
        return withLightness(far);
    }

    private double lightness() {
        return (highest() + Math.min(red, Math.min(green, blue))) / 2;
    }

    private double highest() {
        return Math.max(red, Math.max(green, blue));
    }

    private Colour withLightness(double wanted) {
        double own = lightness();
        double room = Math.max(Math.min(own, 1 - own), (highest() - own) / MOST_SATURATED);
        double scale = room == 0 ? 0 : Math.min(wanted, 1 - wanted) / room;
        return new Colour(wanted + (red - own) * scale, wanted + (green - own) * scale, wanted + (blue - own) * scale);
    }

    private double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : StrictMath.pow((channel + 0.055) / 1.055, 2.4);
    }
}
