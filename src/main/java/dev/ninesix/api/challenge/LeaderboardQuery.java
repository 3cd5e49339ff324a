package dev.ninesix.api.challenge;

import dev.ninesix.api.common.PageQuery;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.challenge.LeaderboardRepository;
import dev.ninesix.challenge.Player;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.Separator;
import org.jspecify.annotations.Nullable;

public record LeaderboardQuery(
        @BeanParam PageQuery page,

        @QueryParam("around")
        @Schema(
                description = "`me` gives the page with the caller in its middle, or the first if they have no time.",
                enumeration = "me")
        @Nullable
        String around,

        @QueryParam("players")
        @Separator(",")
        @Schema(
                description =
                        "Only these players' times, with their ranks among all. At most " + MOST_PLAYERS + " ids.")
        List<String> players) {
    private static final int MOST_PLAYERS = 200;

    LeaderboardRepository.LeaderboardFilter filter() {
        if (around != null && !around.equalsIgnoreCase("me")) {
            throw Fault.UNREADABLE_REQUEST.at("/around", "around takes only me, but it is " + Refusal.quote(around));
        }
        if (around != null && page.cursor() != null) {
            throw RequestChecks.invalid("around", "send around or a cursor, not both");
        }
        if (players.size() > MOST_PLAYERS) {
            throw Fault.TOO_LARGE.at(
                    "/players", "players may name " + MOST_PLAYERS + " players, not " + players.size());
        }
        List<UUID> ids = players.stream()
                .map(id -> Player.parseId(id)
                        .orElseThrow(() -> Fault.UNREADABLE_REQUEST.at(
                                "/players", Refusal.quote(id) + " is not the id of a player")))
                .toList();
        return new LeaderboardRepository.LeaderboardFilter(page.after(), around != null, ids, page.items());
    }
}
