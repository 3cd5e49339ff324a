package dev.ninesix.library;

import dev.ninesix.library.Pack.PackSummary;
import dev.ninesix.runtime.ProblemException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The packs of levels. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class PackRepository {
    private static final String PACKS = "select id, title, created_at from pack where ";
    private static final String ADD_LEVEL =
            "insert into pack_level (pack_id, position, section, section_title, puzzle_id) values (?1, ?2, ?3, ?4, ?5)";
    private static final String LEVELS =
            " from pack_level join puzzle on id = puzzle_id where pack_id = ?1 order by position";

    private final Sql sql;
    private final PuzzleRepository puzzles;
    private final IdGenerator ids;
    private final Clock clock;

    record PackRow(String id, String title, Instant createdAt) {}

    record Level(int section, @Nullable String title, String puzzleId) {}

    PackRepository(Sql sql, PuzzleRepository puzzles, IdGenerator ids, Clock clock) {
        this.sql = sql;
        this.puzzles = puzzles;
        this.ids = ids;
        this.clock = clock;
    }

    public PackSummary create(String title, List<Pack.PackSection> sections) {
        puzzles.holdVisible(
                sections.stream().flatMap(section -> section.puzzles().stream()).toList());
        PackRow pack = new PackRow(ids.nextId(), title, clock.instant().truncatedTo(ChronoUnit.MICROS));
        sql.run("insert into pack (id, title, created_at) values (?1, ?2, ?3)", pack.id, title, pack.createdAt);
        int position = 0;
        for (int index = 0; index < sections.size(); index++) {
            Pack.PackSection section = sections.get(index);
            for (StoredPuzzle puzzle : section.puzzles()) {
                sql.run(ADD_LEVEL, pack.id, position++, index, section.title(), puzzle.id());
            }
        }
        return summary(pack);
    }

    /** Oldest first, which is the order of play. */
    public Page<PackSummary> page(@Nullable PageCursor after, int limit) {
        PageCursor start = after == null ? new PageCursor(Instant.EPOCH, "") : after;
        List<PackRow> rows = sql.rows(
                PackRow.class,
                PACKS + "(created_at, id) > (?1, ?2) order by created_at, id limit ?3",
                start.time(),
                start.id(),
                limit + 1);
        Page<PackRow> page = Page.of(rows, limit, last -> new PageCursor(last.createdAt, last.id).text());
        return new Page<>(page.items().stream().map(this::summary).toList(), page.nextCursor());
    }

    public Pack load(String id) {
        // One snapshot, so that the levels and their puzzles agree.
        sql.run("set transaction isolation level repeatable read, read only");
        PackRow pack = row(id);
        Map<String, StoredPuzzle> stored = new HashMap<>();
        sql.rows(PuzzleRow.class, "select puzzle.*" + LEVELS, id)
                .forEach(row -> stored.put(row.id, row.toStoredPuzzle()));
        Map<Integer, Pack.PackSection> sections = new LinkedHashMap<>();
        for (Level level : sql.rows(Level.class, "select section, section_title, puzzle_id" + LEVELS, id)) {
            sections.computeIfAbsent(level.section, index -> new Pack.PackSection(level.title, new ArrayList<>()))
                    .puzzles()
                    .add(Objects.requireNonNull(stored.get(level.puzzleId)));
        }
        return new Pack(id, pack.title, List.copyOf(sections.values()));
    }

    /** Refuses with a 404 unless there is such a pack. */
    public String checkId(String id) {
        return row(id).id;
    }

    /** Its puzzles stay, with their attempts. */
    public boolean remove(String id) {
        return sql.run("delete from pack where id = ?1", checkId(id)) > 0;
    }

    private PackRow row(String id) {
        return Optional.of(id)
                .filter(IdGenerator::couldBeId)
                .flatMap(known -> sql.rows(PackRow.class, PACKS + "id = ?1", known).stream()
                        .findAny())
                .orElseThrow(() -> ProblemException.notFound("pack with the id", id, ""));
    }

    private PackSummary summary(PackRow pack) {
        var levels = sql.rows(
                PackSummary.LevelSummary.class, "select id, type, size, difficulty, minutes" + LEVELS, pack.id);
        return new PackSummary(pack.id, pack.title, pack.createdAt, levels);
    }
}
