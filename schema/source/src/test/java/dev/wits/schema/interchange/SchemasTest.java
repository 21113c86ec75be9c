package dev.wits.schema.interchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

class SchemasTest {
    private static final Path ROOT = Path.of(System.getProperty("wits.root"));

    private static Validator xsd;
    private static Schema jsonSchema;

    @BeforeAll
    static void readTheSchemas() throws SAXException {
        xsd = SchemaFactory.newDefaultInstance()
                .newSchema(new StreamSource(new StringReader(Xsd.text())))
                .newValidator();
        jsonSchema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(JsonSchema.text(), InputFormat.JSON);
    }

    @Test
    void theFilesAreCurrent() throws IOException {
        for (Map.Entry<String, String> schema : Map.of("wits.xsd", Xsd.text(), "wits.schema.json", JsonSchema.text())
                .entrySet()) {
            Path file = ROOT.resolve("schema").resolve(schema.getKey());
            if (System.getProperty("wits.update") != null) {
                Files.writeString(file, schema.getValue());
            }
            assertThat(Files.readString(file).equals(schema.getValue()))
                    .as("%s is current; if not, run this test with -Dwits.update", schema.getKey())
                    .isTrue();
        }
    }

    static Stream<Path> samples() {
        return Stream.of("samples", "editor/cli/src/main/resources")
                .flatMap(folder -> ProjectFiles.find(ROOT.resolve(folder)).stream());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void bothAcceptEverySample(Path file) throws Exception {
        accepted(ProjectFiles.readFile(file).text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Random><Wait Weight='{2 * 3}' Duration='1s..250ms'/></Random>",
                "<Parallel Succeed='any' Fail='2' Restart='TRUE'/>",
                "<Action Type='Walk' Speed='3'><Argument Name='name'>x</Argument></Action>",
                "<Sequence xmlns:a='urn:a' a:b='c'><a:Note/></Sequence>",
                "<Sequence/><Draft><Anything At='all'/></Draft>"
            })
    void bothAcceptWhatTheFormatAllows(String node) throws Exception {
        accepted("<Wits><Tree Name='T'>" + node + "</Tree></Wits>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Sequnce/>",
                "<Wait/>",
                "<Wait Duration='soon'/>",
                "<Wait Duration='1s' Colour='red'/>",
                "<Wait Duration='1s'><Sequence/></Wait>",
                "<Sequence><Wait Weight='2' Duration='1s'/></Sequence>",
                "<Sequence Reactive='{x}'/>",
                "<Sequence>words</Sequence>",
                "<Once Scope='Galaxy'><Sequence/></Once>",
                "<Variable Name='v' Type='Int' Scope='Team'/><Sequence/>",
                "<Tick/>"
            })
    void bothRejectWhatItDoesNot(String node) {
        String file = "<Wits><Tree Name='T'>" + node + "</Tree></Wits>";
        assertThatThrownBy(() -> xsd.validate(new StreamSource(new StringReader(file))))
                .isInstanceOf(SAXException.class)
                .hasMessageContaining("cvc-");
        assertThat(jsonSchema.validate(json(file), InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void theJsonFormKeepsOrderAndTextAndUsesTheCataloguesSpelling() throws IOException {
        String json = json("""
                <wits><TREE name="T"><sequence>
                  <log message="a&#9;\\ &quot;b&quot;"/><Comment>two
                lines</Comment><wait disabled="true"/>
                </sequence></TREE></wits>""");

        assertThat(new ObjectMapper().readTree(json)).isEqualTo(new ObjectMapper().readTree("""
                {"element": "Wits", "attributes": {}, "children": [
                  {"element": "Tree", "attributes": {"Name": "T"}, "children": [
                    {"element": "Sequence", "attributes": {}, "children": [
                      {"element": "Log", "attributes": {"Message": "a\\t\\\\ \\"b\\""}},
                      {"element": "Comment", "attributes": {}, "text": "two\\nlines"},
                      {"element": "Wait", "attributes": {"Disabled": "true"}}]}]}]}"""));
        assertThat(jsonSchema.validate(json, InputFormat.JSON)).isEmpty();
    }

    private static void accepted(String file) throws Exception {
        xsd.validate(new StreamSource(new StringReader(file)));
        assertThat(jsonSchema.validate(json(file), InputFormat.JSON)).isEmpty();
    }

    private static String json(String file) {
        return JsonForm.text(Document.of("test.wits.xml", file).root().orElseThrow());
    }
}
