package dev.ninesix.runtime;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import io.quarkus.runtime.configuration.ConfigurationException;

/** The native compiler follows every call, and would fail on reaching the library that this build leaves out. */
@TargetClass(EmbeddedDatabaseSource.class)
final class NoEmbeddedDatabaseInNativeImage {
    @Substitute
    @SuppressWarnings("DoNotCallSuggester") // Its callers know only the method that it replaces.
    static String startOnce(String directory, boolean temporary) {
        throw new ConfigurationException(EmbeddedDatabaseSource.NOT_CONFIGURED);
    }
}
