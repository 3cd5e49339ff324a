package dev.ninesix.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Links to legal 16x16 puzzles that are far larger unpacked, and that a board of 1s breaks everywhere. */
public final class WhisperLinks {
    private static final int SIDE = 16;

    private WhisperLinks() {}

    /** A body for {@code conflicts}, with this many different whispers that each run through every cell. */
    public static String throughEveryCell(int whispers) {
        List<String> tour = tour();
        return request(IntStream.range(0, whispers)
                .mapToObj(start -> {
                    Collections.rotate(tour, 1);
                    return whisper(tour);
                })
                .toList());
    }

    /** A body of under 8 KiB with 1,900 whispers. */
    public static String small() {
        return request(Collections.nCopies(1900, whisper(tour().subList(0, 4))));
    }

    /** Snakes down beside the first column, and comes back up that. */
    private static List<String> tour() {
        List<String> cells = new ArrayList<>();
        for (int row = 1; row <= SIDE; row++) {
            for (int step = 2; step <= SIDE; step++) {
                cells.add("R" + row + "C" + (row % 2 == 1 ? step : SIDE + 2 - step));
            }
        }
        IntStream.range(0, SIDE).forEach(step -> cells.add("R" + (SIDE - step) + "C1"));
        return cells;
    }

    private static String whisper(List<String> cells) {
        return cells.stream().collect(joining("\",\"", "{\"lines\":[[\"", "\"]]}"));
    }

    private static String request(List<String> whispers) {
        String grid = Collections.nCopies(SIDE, Collections.nCopies(SIDE, "{}")).toString();
        String puzzle = "{\"size\":16,\"grid\":%s,\"whispers\":[%s]}".formatted(grid, String.join(",", whispers));
        return "{\"puzzle\": \"https://f-puzzles.com/?load=%s\", \"board\": %s}"
                .formatted(LzString.compress(puzzle), Collections.nCopies(SIDE * SIDE, 1));
    }
}
