package dev.ninesix.runtime;

import jakarta.ws.rs.Path;
import java.util.stream.Stream;
import org.graalvm.nativeimage.hosted.Feature;
import org.graalvm.nativeimage.hosted.RuntimeReflection;

/** Tells the native compiler which classes are read by reflection: routes, what is written as JSON, and parts of ICU. */
public final class NativeReflection implements Feature {
    private static final String PACKAGES = "dev\\.ninesix\\.(api|challenge|document|library|model|runtime)\\..*";

    @Override
    public void beforeAnalysis(BeforeAnalysisAccess access) {
        access.registerSubtypeReachabilityHandler(
                (unused, type) -> {
                    if (type.getName().matches(PACKAGES)
                            && (type.isRecord() || type.isEnum() || type.isAnnotationPresent(Path.class))) {
                        register(type);
                    }
                },
                Object.class);
        Stream.of("text.NumberFormatServiceShim", "impl.ICUCurrencyDisplayInfoProvider", "impl.ICUCurrencyMetaInfo")
                .forEach(name -> register(access.findClassByName("com.ibm.icu." + name)));
    }

    private static void register(Class<?> type) {
        RuntimeReflection.register(type);
        RuntimeReflection.registerAllRecordComponents(type);
        RuntimeReflection.registerAllDeclaredConstructors(type);
        RuntimeReflection.registerAllDeclaredMethods(type);
        RuntimeReflection.registerAllDeclaredFields(type);
        RuntimeReflection.register(type.getDeclaredConstructors());
        RuntimeReflection.register(type.getDeclaredMethods());
        RuntimeReflection.register(type.getDeclaredFields());
    }
}
