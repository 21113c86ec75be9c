package dev.wits.schema.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples need the sandbox's palette, so the command's tests validate those. */
class BundleSchemaTest {
    private static final Path ROOT = Path.of(System.getProperty("wits.root"));
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(BundleSchema.text(), InputFormat.JSON);

    @Test
    void theFileIsCurrent() throws IOException {
        Path file = ROOT.resolve("schema/wits-bundle.schema.json");
        if (System.getProperty("wits.update") != null) {
            Files.writeString(file, BundleSchema.text());
        }

        assertThat(Files.readString(file).equals(BundleSchema.text()))
                .as("%s is current; if not, run this test with -Dwits.update", file)
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("dev.wits.schema.compiler.ConformanceBundlesTest#sources")
    void itAcceptsEachConformanceBundle(Path source) throws IOException {
        assertThat(SCHEMA.validate(Files.readString(source.resolveSibling("bundle.json")), InputFormat.JSON))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            first   | "bundle":2                | "bundle":1
            first   | "add"]                    | "teleport"]
            first   | "events":[],              | ``
            first   | "instant":false           | "decorator":false
            first   | "home":"agent"            | "home":"local"
            first   | "id":3                    | "id":-3
            first   | "kind":"Sequence"         | "kind":"Sequnce"
            first   | "kind":"Sequence"         | "kind":"State"
            first   | "Reactive":false,         | ``
            first   | "Reactive":false          | "Reactive":["constant","Bool",false]
            first   | "Reactive":false          | "Reactive":false,"Colour":"red"
            first   | "Reactive":false          | "Reactive":false,"When":["constant","Int",1]
            first   | "arguments"               | "children":[],"arguments"
            first   | "Variable":["variable"    | "Variable":["constant"
            first   | ["constant","Int",1]      | ["constant","Int",1.5]
            first   | ["constant","Int",1]      | ["constant","Int",1],["constant","Int",1]
            first   | ["constant","Int",1]      | ["constant","Int[][]",[]]
            first   | [0,7,3,"Stroll",1]        | [0,7,3,"Stroll"]
            random  | "Weight":                 | "When":["constant","Bool",true],"Wait":
            events  | ["word","String","Team"]  | ["word","String","All"]
            filters | "Shape":"Cone"            | "Shape":"cone"
            filters | "variant":"Tag"           | "variant":"Visible"
            filters | "variant":"Tag",          | ``
            goap    | "Budget":10,              | "Budget":0,
            """)
    void itRejectsAWrongOne(String name, String from, String to) throws IOException {
        String bundle = Files.readString(ROOT.resolve("conformance/" + name + "/bundle.json"));

        assertThat(bundle).contains(from);
        assertThat(SCHEMA.validate(bundle.replace(from, to), InputFormat.JSON)).isNotEmpty();
    }
}
