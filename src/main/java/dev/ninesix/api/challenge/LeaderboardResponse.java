package dev.ninesix.api.challenge;

import dev.ninesix.challenge.Leaderboard;
import dev.ninesix.challenge.Place;
import dev.ninesix.challenge.Player;
import dev.ninesix.challenge.Standing;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Leaderboard",
        description = "Ranked times, fastest first. `me` is there when the caller has one, on whichever page.")
public record LeaderboardResponse(
        List<Item> items,

        @Schema(description = "Send it as `cursor` for the next page. The last page has none.") @Nullable
        String nextCursor,

        @Nullable Item me) {

    static LeaderboardResponse of(Leaderboard page) {
        Place next = page.next();
        Standing own = page.own();
        return new LeaderboardResponse(
                page.standings().stream().map(Item::of).toList(),
                next == null ? null : next.text(),
                own == null ? null : Item.of(own));
    }

    @RegisterForReflection
    @Schema(name = "LeaderboardItem", description = "One player's time. Ranks run from 1, and none is shared.")
    public record Item(
            int rank,
            String playerId,

            @Schema(description = "As the player typed it: escape it before showing it.")
            String name,

            long elapsedMillis) {
        static Item of(Standing standing) {
            Player player = standing.player();
            return new Item(
                    standing.rank(),
                    player.id().toString(),
                    player.name(),
                    standing.place().elapsedMillis());
        }
    }
}
