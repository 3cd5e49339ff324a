package dev.ninesix.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** Tells a text file's encoding from its first bytes. */
final class Encodings {
    private static final int SAMPLE = 4096;

    private Encodings() {}

    /** Digits are the same in every Western code page, so reading one as UTF-8 can spoil only a title. */
    static String decode(byte[] file) {
        if (startsWith(file, 0x1F, 0x8B) || startsWith(file, 'P', 'K', 3, 4)) {
            throw FormatException.unreadable("this is an archive or a workbook; unpack it, or save it as CSV or text");
        }
        if (startsWith(file, 0xEF, 0xBB, 0xBF)) {
            return new String(file, 3, file.length - 3, StandardCharsets.UTF_8);
        }
        if (startsWith(file, 0xFF, 0xFE, 0, 0) || startsWith(file, 0, 0, 0xFE, 0xFF)) {
            return utf32(file);
        }
        if (startsWith(file, 0xFF, 0xFE) || startsWith(file, 0xFE, 0xFF)) {
            return new String(file, StandardCharsets.UTF_16);
        }
        return new String(file, unmarked(file));
    }

    /** By hand, since a native image holds only the commonest charsets. */
    private static String utf32(byte[] file) {
        IntBuffer units = ByteBuffer.wrap(file)
                .order(file[0] == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
        StringBuilder text = new StringBuilder();
        while (units.hasRemaining()) {
            int unit = units.get();
            text.appendCodePoint(Character.isValidCodePoint(unit) ? unit : '\uFFFD');
        }
        return text.toString();
    }

    /** In UTF-16, every other byte of a digit or a Latin letter is zero. */
    private static Charset unmarked(byte[] file) {
        int sample = Math.min(file.length, SAMPLE);
        int[] zeros = new int[2];
        for (int i = 0; i < sample; i++) {
            zeros[i % 2] += file[i] == 0 ? 1 : 0;
        }
        if (Math.abs(zeros[0] - zeros[1]) <= sample / 8) {
            return StandardCharsets.UTF_8;
        }
        return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }

    private static boolean startsWith(byte[] file, int... prefix) {
        return file.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(i -> file[i] == (byte) prefix[i]);
    }
}
