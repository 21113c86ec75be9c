package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/**
 * Keeps a list of all that games may use, so that nothing joins it or leaves it by accident. Wits makes two promises:
 *
 * <ol>
 *   <li>A program that follows the released user docs keeps working. It is broken only where users gain, with the
 *       upgrade step in {@code CHANGELOG.md}. Everything else changes freely, and no code is kept only so that old
 *       programs run. This test holds that promise for the API.
 *   <li>What users stored with a release (behaviour files, bundles, saves, recordings) opens, whole, in every later one,
 *       unchanged or through a tested migration. {@code KeptFilesTest} holds that one.
 * </ol>
 */
class PublicApiTest {
    private static final Path LIST = Wits.ROOT.resolve("docs/api.txt");
    private static final Path RELEASED =
            Wits.ROOT.resolve("editor/cli/src/test/resources/dev/wits/cli/released-api.txt");
    private static final String PACKAGES = "dev\\.wits(\\.(runtime|debug|schema|testkit\\.junit|world|world\\.body))?";
    private static final Pattern PUBLIC = Pattern.compile(PACKAGES + "\\.[A-Z][\\w$]*");
    private static final Pattern OURS = Pattern.compile("dev\\.wits[\\w.$]*");
    private static final List<String> API = describe();

    private static List<String> describe() {
        return new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .withImportOption(location -> !location.contains("/test-classes/"))
                        .withImportOption(location -> PUBLIC.matcher(
                                        nameOf(location.asURI().toString()))
                                .matches())
                        .importPackages("dev.wits")
                        .stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(PublicApiTest::isVisible)
                        .sorted(Comparator.comparing(Class::getName))
                        .flatMap(PublicApiTest::linesOf)
                        .toList();
    }

    private static String nameOf(String classFile) {
        return classFile.replaceAll(".*/(?=dev/wits/)|\\.(class|java)$", "").replace('/', '.');
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> linesOf(Class<?> type) {
        Stream<String> members = Stream.of(
                        visible(type.getDeclaredFields()).map(Field::toGenericString),
                        visible(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                        visible(type.getDeclaredMethods()).map(Method::toGenericString))
                .flatMap(Stream::sorted);
        String parents = type.getInterfaces().length == 0 ? "" : " " + Arrays.toString(type.getInterfaces());
        return Stream.concat(Stream.of(type.toGenericString() + parents), members.map(member -> "    " + member));
    }

    private static <M extends Member> Stream<M> visible(M[] members) {
        return Arrays.stream(members)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic());
    }

    @Test
    void itIsAsListed() throws IOException {
        List<String> lines = API.stream()
                .map(line -> line.replace("public ", ""))
                .map(line -> line.replaceAll(
                        line.startsWith(" ") ? "\\b([a-z]+\\.)+|[\\w$]+\\.(?=\\w+(\\(|$))" : "java\\.lang\\.", ""))
                .toList();
        if (System.getProperty("wits.update") != null) {
            Files.write(LIST, lines);
        }

        assertThat(lines).containsExactlyElementsOf(Files.readAllLines(LIST));
    }

    @Test
    void whatTheReleaseListedIsKeptOrHasAnUpgradeStep() throws IOException {
        Map<String, String> released = namesByDeclaration(RELEASED);
        assertThat(released).containsValues("Library", "Library.reread");
        released.keySet().removeAll(namesByDeclaration(LIST).keySet());
        String changelog = Files.readString(Wits.ROOT.resolve("CHANGELOG.md"));

        assertThat(released.values())
                .as("what has changed or gone, and so needs an upgrade step in CHANGELOG.md")
                .allMatch(name -> changelog.contains("`" + name + "`"));
    }

    /** Gives each type and member of a list the name that a changelog calls it by, such as {@code Library.reread}. */
    private static Map<String, String> namesByDeclaration(Path list) throws IOException {
        Map<String, String> names = new LinkedHashMap<>();
        String type = "";
        for (String line : Files.readAllLines(list)) {
            if (line.startsWith(" ")) {
                String member = line.replaceFirst("\\(.*", "").replaceFirst(".* ", "");
                names.put(type + line, names.get(type) + "." + member);
            } else {
                type = OURS.matcher(line).results().findFirst().orElseThrow().group();
                names.put(type, type.substring(type.lastIndexOf('.') + 1).replace('$', '.'));
            }
        }
        return names;
    }

    @Test
    void itMentionsNoInnerType() {
        assertThat(API.stream().flatMap(line -> OURS.matcher(line).results().map(found -> found.group())))
                .isNotEmpty()
                .allMatch(name -> PUBLIC.matcher(name).lookingAt());
    }

    @Test
    void allOfItHasJavadoc() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> bare = new ArrayList<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            List<Path> sources = sources();
            JavacTask task = (JavacTask)
                    compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                unit.getTypeDecls()
                        .forEach(type ->
                                findBare(new TreePath(new TreePath(unit), type), false, Trees.instance(task), bare));
            }
            assertThat(sources).isNotEmpty();
        }

        assertThat(bare).isEmpty();
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module :
                List.of("schema/program", "runtime/engine", "runtime/debug", "runtime/testkit", "runtime/world")) {
            try (Stream<Path> files = Files.walk(Wits.ROOT.resolve(module).resolve("src/main/java"))) {
                files.filter(file ->
                                PUBLIC.matcher(nameOf(file.toUri().toString())).matches())
                        .forEach(sources::add);
            }
        }
        return sources;
    }

    /** Notes a public declaration that has no Javadoc and inherits none, and any such inside it. */
    private static void findBare(TreePath path, boolean inInterface, Trees trees, List<String> bare) {
        Tree declaration = path.getLeaf();
        String modifiers = declaration instanceof ClassTree type
                ? type.getModifiers().toString()
                : declaration instanceof MethodTree method
                        ? method.getModifiers().toString()
                        : "private";
        if (modifiers.contains("public") || (inInterface && !modifiers.contains("private"))) {
            if (trees.getDocComment(path) == null && !modifiers.contains("@Override")) {
                bare.add(declaration.toString());
            }
            if (declaration instanceof ClassTree type) {
                boolean isInterface = type.getKind() == Tree.Kind.INTERFACE;
                type.getMembers().forEach(member -> findBare(new TreePath(path, member), isInterface, trees, bare));
            }
        }
    }
}
