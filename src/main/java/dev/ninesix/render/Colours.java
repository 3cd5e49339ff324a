package dev.ninesix.render;

import dev.ninesix.model.constraint.ConstraintKind;

final class Colours {
    static String of(ConstraintKind kind) {
        return switch (kind) {
            case DIAGONAL -> "#d6e6fb";
            case REGION -> "#d5f0d8";
            case WHISPER -> "#6fd487";
            case PALINDROME -> "#c6a4ec";
            case RENBAN -> "#8a45cf";
            case EVEN -> "#cfe2fb";
            case ODD -> "#fde7b3";
            case THERMO -> "#ccd1d9";
            case ARROW -> "#7b8494";
            case CONNECTOR -> "#d9662b";
            default -> "#1c2230";
        };
    }
}
