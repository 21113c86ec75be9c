package dev.wits.cli;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.wits.runtime.FrameBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shape of the whole product. It stands here because the command is the one module that sees all the others. */
class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/test-classes/") && !location.contains("-tests.jar"))
            .importPackages("dev.wits");

    /** The modules whose packages are not all below one of their own name. */
    private static final Map<String, String> PACKAGES = Map.of(
            "program", "dev.wits.program.. dev.wits.schema",
            "schema", "dev.wits.schema.*..",
            "engine",
                    "dev.wits dev.wits.runtime dev.wits.runtime.[engine|expression|game|link|machine|plan|scoring|tree]..",
            "runtime", "dev.wits.runtime.[replay|script|source]");

    private static String[] packages(String modules) {
        return Pattern.compile(" +")
                .splitAsStream(modules)
                .map(name -> name.contains(".") ? name : PACKAGES.getOrDefault(name, "dev.wits." + name + ".."))
                .flatMap(Pattern.compile(" ")::splitAsStream)
                .toArray(String[]::new);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            program   | com.fasterxml.jackson.core..
            schema    | program com.ctc.wstx.. javax.xml.stream.. com.fasterxml.jackson.core..
            engine    | program
            runtime   | program schema engine
            protocol  | program schema com.fasterxml.jackson..
            debug     | program schema engine runtime protocol
            groovy    | program schema engine runtime groovy.. groovyjarjarantlr4.. groovyjarjarasm.. org.apache.groovy.. org.codehaus.groovy..
            testkit   | program schema engine runtime org.junit.jupiter.api
            level     | program schema
            world     | dev.wits dev.wits.runtime dev.wits.schema level dev.wits.program.text dev.wits.schema.text org.recast4j..
            sandbox   | dev.wits dev.wits.runtime dev.wits.schema dev.wits.schema.check dev.wits.world dev.wits.world.body
            workspace | program schema protocol level dev.wits.runtime dev.wits.runtime.link dev.wits.world dev.wits.world.body dev.wits.world.bundle javax.lang.model com.google.common..
            diagram   | program schema org.eclipse.elk.. org.eclipse.emf.. org.kordamp.. javax.imageio..
            importers | program schema com.fasterxml.jackson..
            editor    | program engine schema runtime testkit protocol level workspace diagram dev.wits.importers javafx.. atlantafx.. org.controlsfx.. impl.org.controlsfx.skin org.kordamp.. org.fxmisc.. org.reactfx.. io.methvin..
            """)
    void aModuleUsesOnlyWhatItMay(String module, String mayUse) {
        classes()
                .that()
                .resideInAnyPackage(packages(module))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(packages(module + " " + mayUse + " java.. org.jspecify.."))
                .check(ALL);
    }

    /** Agents, their events, their state and their saves refer to each other, so the engine's rooms count as one. */
    private static final class Packages implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName();
            return !name.startsWith("dev.wits")
                    ? SliceIdentifier.ignore()
                    : SliceIdentifier.of(name.replaceFirst("(?<=runtime\\.engine)\\..*", ""));
        }

        @Override
        public String getDescription() {
            return "packages";
        }
    }

    @Test
    void packagesHaveNoCycles() {
        slices().assignedFrom(new Packages()).should().beFreeOfCycles().check(ALL);
    }

    /** It reads the source of the shipped jars, since they keep the marks only of the API's packages. */
    @Test
    void everyPackageIsNullMarked() throws IOException {
        Set<String> marked = new HashSet<>();
        for (String folder : List.of("schema/program", "runtime/engine")) {
            Path sources = Path.of(System.getProperty("wits.root"), folder, "src/main/java");
            try (Stream<Path> files = Files.walk(sources)) {
                for (Path file :
                        files.filter(each -> each.endsWith("package-info.java")).toList()) {
                    Pattern.compile("(?m)^@NullMarked\\s+package ([\\w.]+);")
                            .matcher(Files.readString(file))
                            .results()
                            .forEach(found -> marked.add(found.group(1)));
                }
            }
        }
        marked.removeAll(List.of("dev.wits", "dev.wits.runtime", "dev.wits.schema"));

        assertThat(ALL.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allSatisfy(
                        found -> assertThat(found.isAnnotatedWith(NullMarked.class) || marked.contains(found.getName()))
                                .as(found.getName())
                                .isTrue());
    }

    @Test
    void onlyABudgetOfTimeRefersToTheWallClock() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("engine runtime groovy testkit world sandbox"))
                .and()
                .doNotBelongToAnyOf(FrameBudget.class)
                .should()
                .accessTargetWhere(target(nameMatching("nanoTime|currentTimeMillis")))
                .check(ALL);
    }

    @Test
    void simulationsUseNoWallClockAndNoSharedRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("engine runtime groovy testkit world sandbox"))
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, Instant.class)
                .check(ALL);
    }
}
