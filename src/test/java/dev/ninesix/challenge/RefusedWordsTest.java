package dev.ninesix.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.model.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusedWordsTest {
    private static final RefusedWords WORDS = new RefusedWords(
            List.of("\uFEFF# No turnips here", "Bandit ", "", "rat", "Дурак", "ばか", "große Nase", "+Banditry"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bandit",
                "BANDIT",
                "Bändït",
                "xXBanditXx",
                "b a n d i t",
                "B4ND1T",
                "Ваndіt",
                "ＢＡＮＤＩＴ",
                "𝐛𝐚𝐧𝐝𝐢𝐭",
                "ban\u200Bdit",
                "Mr Rat",
                "r.a.t",
                "ДУРАК",
                "дypaк",
                "おばかさん",
                "GROSSE NASE"
            })
    void aWordIsFoundHoweverItIsWritten(String name) {
        assertThat(WORDS.areIn(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "Pirate", "Urban Dita", "Banditry", "No turnips here", "数独", "🧩"})
    void anInnocentNamePasses(String name) {
        assertThat(WORDS.areIn(name)).isFalse();
    }

    @Test
    void theOperatorsFileIsReadOrStopsTheStart(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "bandit\r\n");

        assertThatThrownBy(() -> new NamePolicy(() -> Optional.of(file)).check("Bandit"))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> new NamePolicy(() -> Optional.of(folder.resolve("none.txt"))))
                .hasMessageContaining("none.txt");
    }
}
