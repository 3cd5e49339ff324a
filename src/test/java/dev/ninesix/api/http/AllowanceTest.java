package dev.ninesix.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AllowanceTest {
    private static final long SECOND = Duration.ofSeconds(1).toNanos();

    private final Allowance allowance = new Allowance(10, Duration.ofSeconds(2));
    private final List<String> cut = new ArrayList<>();

    @Test
    void aNewcomerIsRefusedWhileEveryHolderKeepsUp() {
        share("prompt", 2).hold(8);

        assertThat(share("new", 0).tryHold(3)).isFalse();
        assertThat(cut).isEmpty();
        assertThat(allowance.held()).isEqualTo(8);
    }

    @Test
    void theWorstLaggardsGoFirstAndNoMoreThanIsNeeded() {
        share("slow", 3).hold(3);
        share("slowest", 9).hold(3);
        share("slower", 5).hold(3);

        assertThat(share("new", 0).tryHold(6)).isTrue();
        assertThat(cut).containsExactly("slowest", "slower");
    }

    @Test
    void whatIsThereAlreadyCostsTheLargestHolderItsShare() {
        share("large", 0).hold(8);
        share("small", 0).hold(3);
        share("huge", 0).hold(11);

        assertThat(cut).containsExactly("large", "huge");
        assertThat(allowance.held()).isEqualTo(3);
    }

    @Test
    void aClosedShareTakesNothingMore() {
        Allowance.Share share = share("gone", 0);
        share.hold(4);
        share.close();
        share.hold(5);

        assertThat(share.tryHold(1)).isFalse();
        assertThat(allowance.held()).isZero();
    }

    private Allowance.Share share(String name, int secondsBehind) {
        return allowance.open(new Allowance.Holder() {
            @Override
            public long lagNanos(long now) {
                return secondsBehind * SECOND;
            }

            @Override
            public void cutOff() {
                cut.add(name);
            }
        });
    }
}
