package dev.ninesix.format;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;

/**
 * The Base64 flavour of lz-string, which f-puzzles links use. It is LZW over UTF-16 units: code 0 announces a new 8-bit
 * character, 1 a new 16-bit one, 2 ends the text, and higher codes are phrases. A new character is numbered before the phrase that it ends.
 *
 * <p>A code is as wide as the highest one
 * that can occur, and is written low bit first into characters of 6 bits that fill from the high bit.
 */
final class LzString {
    static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private static final int NARROW = 0;
    private static final int WIDE = 1;
    private static final int END = 2;
    private static final int RESERVED = 3;

    private LzString() {}

    static String compress(String text) {
        Map<String, Integer> codes = new HashMap<>();
        BitWriter out = new BitWriter();
        int start = 0;
        int highest = END;
        while (start < text.length()) {
            int end = start + 1;
            String first = text.substring(start, end);
            if (codes.containsKey(first)) {
                while (end < text.length() && codes.containsKey(text.substring(start, end + 1))) {
                    end++;
                }
                out.write(Objects.requireNonNull(codes.get(text.substring(start, end))), width(highest));
            } else {
                boolean narrow = first.charAt(0) < 256;
                out.write(narrow ? NARROW : WIDE, width(highest));
                out.write(first.charAt(0), narrow ? 8 : 16);
                codes.put(first, Math.max(RESERVED, highest++));
            }
            highest++;
            if (end < text.length()) {
                boolean newCharacter = !codes.containsKey(text.substring(end, end + 1));
                codes.put(text.substring(start, end + 1), newCharacter ? highest + 1 : highest);
            }
            start = end;
        }
        out.write(END, width(highest));
        return out.finish();
    }

    /** @param sextets the value of each character in {@link #ALPHABET}, and -1 past the last */
    static String decompress(IntSupplier sextets, int longest) {
        BitReader in = new BitReader(sextets);
        StringBuilder text = new StringBuilder();
        List<Phrase> phrases = new ArrayList<>();
        while (true) {
            int code = in.read(width(END + phrases.size()));
            int start = text.length();
            if (code == END) {
                return text.toString();
            } else if (code < END) {
                text.append((char) in.read(code == NARROW ? 8 : 16));
                phrases.add(Math.max(0, phrases.size() - 1), new Phrase(start, start + 1));
            } else if (code - RESERVED < phrases.size()) {
                Phrase phrase = phrases.get(code - RESERVED);
                // The newest phrase ends on the character that this loop writes first.
                for (int i = phrase.start; i < phrase.end; i++) {
                    text.append(text.charAt(i));
                }
            } else {
                throw damaged();
            }
            if (text.length() > longest) {
                throw Fault.TOO_LARGE.because("the link unpacks to more than " + longest + " characters");
            }
            phrases.add(new Phrase(start, text.length() + 1));
        }
    }

    private static int width(int highestCode) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(highestCode);
    }

    private static Refusal damaged() {
        return Fault.UNREADABLE_REQUEST.because("the link is damaged or cut short; copy the whole of it again");
    }

    /** A stretch of the text unpacked so far. */
    private record Phrase(int start, int end) {}

    private static final class BitReader {
        private final IntSupplier sextets;
        private int sextet;
        private int unread;

        BitReader(IntSupplier sextets) {
            this.sextets = sextets;
        }

        int read(int width) {
            int value = 0;
            for (int bit = 0; bit < width; bit++) {
                if (unread == 0) {
                    sextet = sextets.getAsInt();
                    unread = 6;
                }
                if (sextet < 0) {
                    throw damaged();
                }
                value |= ((sextet >> --unread) & 1) << bit;
            }
            return value;
        }
    }

    private static final class BitWriter {
        private final StringBuilder out = new StringBuilder();
        private int sextet;
        private int filled;

        void write(int value, int width) {
            for (int bit = 0; bit < width; bit++) {
                sextet = (sextet << 1) | ((value >> bit) & 1);
                if (++filled == 6) {
                    out.append(ALPHABET.charAt(sextet));
                    sextet = 0;
                    filled = 0;
                }
            }
        }

        String finish() {
            write(0, 6 - filled);
            return out + "=".repeat(-out.length() & 3);
        }
    }
}
