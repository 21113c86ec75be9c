package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.wits.program.bundle.BadBundle;
import dev.wits.program.bundle.BundleReader;
import dev.wits.schema.compiler.BundleWriter;
import dev.wits.schema.project.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SampleBundlesTest {
    private static Schema schema;

    @BeforeAll
    static void readTheSchema() throws IOException {
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Wits.ROOT.resolve("schema/wits-bundle.schema.json")), InputFormat.JSON);
    }

    static Stream<Path> samples() {
        return ProjectFiles.find(Wits.ROOT.resolve("samples")).stream()
                .map(Path::getParent)
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachFitsTheSchemaAndIsReadBackWhole(Path sample, @TempDir Path scratch) throws IOException, BadBundle {
        Path bundle = scratch.resolve("ai.json");

        assertThat(Wits.call("export", sample, "--out", bundle).code()).isZero();
        assertThat(schema.validate(Files.readString(bundle), InputFormat.JSON)).isEmpty();
        assertThat(bundle)
                .hasBinaryContent(BundleWriter.write(BundleReader.read("ai.json", Files.readAllBytes(bundle))));
    }
}
