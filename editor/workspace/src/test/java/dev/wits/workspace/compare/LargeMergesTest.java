package dev.wits.workspace.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.merge.Merge;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Long lists of siblings are lined up in other ways than short ones. */
class LargeMergesTest {
    private static final int COUNT = Integer.getInteger("wits.siblings", 2000);

    private static String nodes(IntFunction<String> node) {
        return IntStream.range(0, COUNT).mapToObj(node).collect(Collectors.joining());
    }

    private static String log(Object message) {
        return "\n<Log Message='" + message + "'/>";
    }

    private static Document file(String nodes) {
        return Document.of("file", "<Wits><Tree Name='T'><Sequence>" + nodes + "\n</Sequence></Tree></Wits>");
    }

    private static void assertMerges(String base, String ours, String theirs, String expected) {
        Merge merge = Merge.of(file(base), file(ours), file(theirs));

        assertThat(merge.isClean()).isTrue();
        assertThat(merge.result().text()).isEqualTo(file(expected).text());
    }

    @Test
    void bothSidesAdd() {
        String ours = log("old") + nodes(i -> log("ours" + i));
        String added = nodes(i -> log("theirs" + i));

        assertMerges(log("old"), ours, log("old") + added, ours + added);
    }

    @Test
    void oneSideDeletesAndTheOtherEdits() {
        assertMerges(
                nodes(i -> log(i)),
                nodes(i -> i % 4 == 0 ? "" : log(i)),
                nodes(i -> i % 4 == 2 ? log("new" + i) : log(i)),
                nodes(i -> i % 4 == 0 ? "" : i % 4 == 2 ? log("new" + i) : log(i)));
    }

    @Test
    void oneSideReversesAndTheOtherDoesNothingThere() {
        String reversed = nodes(i -> log(COUNT - 1 - i));

        assertMerges(nodes(i -> log(i)), reversed, nodes(i -> log(i)) + "\n<!--end-->", reversed + "\n<!--end-->");
    }

    @Test
    void eachSideEditsOneOfManyEqualNodes() {
        assertMerges(
                nodes(i -> log("same")),
                nodes(i -> log(i == 100 ? "ours" : "same")),
                nodes(i -> log(i == 900 ? "theirs" : "same")),
                nodes(i -> log(i == 100 ? "ours" : i == 900 ? "theirs" : "same")));
    }
}
