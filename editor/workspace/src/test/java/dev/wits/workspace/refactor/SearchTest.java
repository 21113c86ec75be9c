package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.TextSearch;
import dev.wits.workspace.names.Usage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final String TEXT = """
            <Wits>
              <Tree Name="Guard">
                <Variable Name="alarm" Type="Int"/>
                <Sequence Name="Watch" Id="alarm1" When="0 &lt; alarm">
                  <WaitFor Event="Alarm"/>
                  <Comment>first line
                    the alarm is loud</Comment>
                </Sequence>
              </Tree>
              <Layout><Graph Of="Guard"><Note X="1" Y="1">alarming</Note></Graph></Layout>
            </Wits>""";

    @TempDir
    Path folder;

    private static List<String> shown(List<Usage> usages) {
        return usages.stream()
                .map(usage -> String.join("/", usage.trail()) + " " + usage.field() + ": " + usage.before() + "["
                        + usage.found() + "]" + usage.after())
                .toList();
    }

    @Test
    void aSearchReadsWhatADesignerSeesEvenInABrokenFile() throws IOException {
        List<Document> files = new Bench(folder, TEXT, "<Wits>\n<alarm").workspace.documents();

        assertThat(shown(TextSearch.find(files, "ALARM")))
                .containsExactly(
                        "Guard/alarm Name: [alarm]",
                        "Guard/Watch When: 0 < [alarm]",
                        "Guard/Watch/WaitFor Event: [Alarm]",
                        "Guard/Watch/Comment : the [alarm] is loud",
                        "Guard Note: [alarm]ing",
                        "b.wits.xml : <[alarm]");
        assertThat(shown(TextSearch.find(files, "wait for"))).containsExactly("Guard/Watch/WaitFor : [WaitFor]");
    }

    @Test
    void usagesAreOnlyWhereTheNameMeansThatThing() throws IOException {
        References references = References.of(new Bench(folder, TEXT).project());

        assertThat(shown(references.usagesOf(references.named("alarm").get(0))))
                .containsExactly("Guard/Watch When: 0 < [alarm]");
        assertThat(references.usagesOf(references.named("Guard").get(0))).isEmpty();
    }
}
