package dev.ninesix.runtime;

import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.runtime.configuration.MemorySizeConverter;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;

/** The real settings, without starting the service. */
final class TestSettings {
    private TestSettings() {}

    /** Each override is {@code name=value}, without the prefix. */
    static Settings with(String... overrides) {
        SmallRyeConfigBuilder config = new SmallRyeConfigBuilder()
                .withConverter(Duration.class, 200, new DurationConverter())
                .withConverter(MemorySize.class, 200, new MemorySizeConverter())
                .withMapping(Settings.class);
        for (String override : overrides) {
            String[] parts = override.split("=", 2);
            config.withDefaultValue("ninesix." + parts[0], parts[1]);
        }
        return config.build().getConfigMapping(Settings.class);
    }
}
