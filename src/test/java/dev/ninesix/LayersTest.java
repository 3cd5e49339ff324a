package dev.ninesix;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the table of packages in docs/architecture.md. */
class LayersTest {
    static final String CORE = "model network solve logic lesson shestoku play generate catalog";

    record Layer(String name, String mayImport) {}

    private static final List<Layer> LAYERS = List.of(
            new Layer("model", ""),
            new Layer("network", "model"),
            new Layer("solve", "model network"),
            new Layer("logic", "model network"),
            new Layer("lesson", "model network logic"),
            new Layer("shestoku", "model solve logic lesson"),
            new Layer("play", "model network solve logic lesson shestoku"),
            new Layer("generate", "model network solve logic shestoku play"),
            new Layer("catalog", CORE),
            new Layer("language", "model"),
            new Layer("document", "model catalog"),
            new Layer("format", "model catalog language document"),
            new Layer("render", "model language"),
            new Layer("book", "model language render"),
            new Layer("runtime", "model"),
            new Layer("library", CORE + " language runtime document"),
            new Layer("challenge", CORE + " runtime library"),
            new Layer("api", CORE + " language document format render book runtime library challenge"));

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ninesix");

    @ParameterizedTest
    @FieldSource("LAYERS")
    void aLayerImportsOnlyThoseBelowIt(Layer layer) {
        classes()
                .that()
                .resideInAnyPackage(packages(layer.name()))
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideOutsideOfPackage("dev.ninesix..")
                        .or(JavaClass.Predicates.resideInAnyPackage(packages(layer.name() + " " + layer.mayImport()))))
                .check(MAIN);
    }

    @Test
    void everyClassIsInALayer() {
        String all = String.join(" ", LAYERS.stream().map(Layer::name).toList());
        classes().should().resideInAnyPackage(packages(all)).check(MAIN);
    }

    @Test
    void theCoreIsPlainJava() {
        classes()
                .that()
                .resideInAnyPackage(packages(CORE))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.ninesix..", "java..", "org.jspecify..", "dk.brics.automaton", "")
                .check(MAIN);
    }

    @Test
    void noEngineKnowsAKind() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("network solve logic"))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.assignableTo(Constraint.class)
                        .and(DescribedPredicate.not(JavaClass.Predicates.INTERFACES))
                        .or(JavaClass.Predicates.equivalentTo(Kind.class)))
                .check(MAIN);
    }

    @Test
    void thePartsOfLogicFormNoCycle() {
        slices().matching("dev.ninesix.logic.(*)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void everyNameIsUsedOnce() {
        assertThat(MAIN.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(MAIN);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MAIN.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }

    private static String[] packages(String layers) {
        return Stream.of(layers.strip().split(" ", -1))
                .map(name -> "dev.ninesix." + name + "..")
                .toArray(String[]::new);
    }
}
