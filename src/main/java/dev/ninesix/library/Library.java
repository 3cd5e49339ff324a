package dev.ninesix.library;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The stored puzzles. Every method blocks on the database, and has committed by the time that it returns. */
@ApplicationScoped
@Transactional
public class Library {
    private final PuzzleRepository rows;
    private final Clock clock;

    Library(PuzzleRepository rows, Clock clock) {
        this.rows = rows;
        this.clock = clock;
    }

    /** A challenge is not found before it opens. */
    public Optional<StoredPuzzle> find(String id) {
        if (!Ids.couldBeId(id)) {
            return Optional.empty();
        }
        return rows.findByIdOptional(id).map(Content::read).filter(stored -> stored.isVisibleAt(clock.instant()));
    }

    /** Newest first. */
    public Page browse(Browse browse) {
        List<PuzzleRow> found = rows.newestListed(browse, browse.limit() + 1, clock.instant());
        List<StoredPuzzle> items =
                found.stream().limit(browse.limit()).map(Content::read).toList();
        boolean more = found.size() > items.size();
        return new Page(
                items,
                more ? new Cursor(items.getLast().createdAt(), items.getLast().id()) : null);
    }

    /** Whether there was such a puzzle. */
    public boolean delete(String id) {
        return Ids.couldBeId(id) && rows.delete("id", id) > 0;
    }

    /** The puzzles that these keys have, listed from now on if that is asked. */
    Map<LookupKey, StoredPuzzle> recall(Collection<LookupKey> keys, boolean listed) {
        Map<LookupKey, StoredPuzzle> found = new HashMap<>();
        for (PuzzleRow row : keys.isEmpty() ? List.<PuzzleRow>of() : rows.withKeys(keys)) {
            if (listed && !row.listed) {
                rows.markListed(row.id);
            }
            found.put(new LookupKey(row.lookupKey), Content.read(row));
        }
        return found;
    }

    /** Those of the keys that have a puzzle. */
    Set<LookupKey> taken(Collection<LookupKey> keys) {
        return new HashSet<>(rows.takenAmong(keys));
    }

    /** The puzzle that each key has from now on: the one submitted, unless another got there first. */
    Map<LookupKey, StoredPuzzle> keep(List<Submission> submissions, boolean listed) {
        Map<LookupKey, StoredPuzzle> kept = new HashMap<>();
        // A second round is needed only when a winner is deleted between the two statements.
        for (List<Submission> left = submissions; !left.isEmpty(); left = without(kept, left)) {
            rows.insertNew(left, listed).forEach(won -> kept.put(won.key(), won.puzzle()));
            kept.putAll(recall(without(kept, left).stream().map(Submission::key).toList(), listed));
        }
        return kept;
    }

    /** The newest rows that have no size yet. */
    List<StoredPuzzle> untimed(int most) {
        return rows.newestWithoutSize(most).stream().map(Content::read).toList();
    }

    boolean isUntimed(String id) {
        return rows.count("id = ?1 and size is null", id) > 0;
    }

    /** Counts the rows that nobody else had filled in. */
    int keepTimes(List<StoredPuzzle> timed) {
        // Two transactions that take their rows in the same order cannot deadlock.
        return timed.stream()
                .sorted(Comparator.comparing(StoredPuzzle::id))
                .mapToInt(rows::fillIn)
                .sum();
    }

    /** Deletes up to {@code most} generated puzzles from before the cutoff, and counts them. */
    int forget(Instant cutoff, int most) {
        return rows.deleteGeneratedBefore(cutoff, most);
    }

    private static List<Submission> without(Map<LookupKey, StoredPuzzle> kept, List<Submission> submissions) {
        return submissions.stream()
                .filter(each -> !kept.containsKey(each.key()))
                .toList();
    }
}
