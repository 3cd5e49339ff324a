package dev.ninesix.runtime;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import dev.ninesix.runtime.EmbeddedDatabaseSource.Running;

/** The native compiler follows every call, and would fail on reaching the library that this build leaves out. */
@TargetClass(EmbeddedDatabaseSource.class)
final class NoEmbeddedDatabaseInNativeImage {
    @Substitute
    @SuppressWarnings("DoNotCallSuggester") // Its callers know only the method that it replaces.
    Running start() {
        throw EmbeddedDatabaseSource.notConfigured();
    }
}
