package dev.ninesix.api.challenge;

import dev.ninesix.api.request.Names;
import dev.ninesix.challenge.Player;
import dev.ninesix.document.Field;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A player to create.")
record PlayerRequest(
        @Schema(
                description =
                        "In any script, and need not be unique. It must be visible, with no control characters and no bidirectional override.",
                minLength = 1,
                maxLength = Player.LONGEST_NAME)
        String name) {

    static PlayerRequest read(byte[] json) {
        Field name = Field.parse(json).object(List.of("name")).get("name");
        Optional<String> objection = Player.objectionToName(name.text());
        if (objection.isPresent()) {
            throw name.meaningless(objection.get());
        }
        return new PlayerRequest(Names.legible(name, name.text()));
    }
}
