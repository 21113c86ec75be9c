package dev.wits.workspace.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommentThreadTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 9);

    private final Sample asked = Sample.ofNode("""
            <Sequence>
              <Comment Author="QA">Why?</Comment>
              <Chance/>
            </Sequence>""");

    private static CommentThread threadOf(Sample sample) {
        return new CommentThread(sample.last("Sequence"));
    }

    @Test
    void aReplyIsSignedDatedAndPutLast() {
        Sample answered = asked.after(threadOf(asked).write(1, "A < B", "Design", TODAY));

        assertThat(answered.document().text())
                .contains("Why?</Comment>\n  <Comment Author=\"Design\" Date=\"2026-03-09\">A &lt; B</Comment>\n");
        assertThat(CommentThread.allIn(List.of(answered.document()))).containsExactly(threadOf(answered));
    }

    @Test
    void aBlankReplyIsNotWrittenAndRewritingKeepsTheAuthor() {
        assertThat(asked.after(threadOf(asked).write(1, " ", "Design", TODAY))
                        .document()
                        .text())
                .isEqualTo(asked.document().text());
        assertThat(asked.after(threadOf(asked).write(0, "How?", "Design", TODAY))
                        .document()
                        .text())
                .contains("<Comment Author=\"QA\">How?</Comment>");
    }

    @Test
    void aResolvedThreadIsReopenedByHandOrByAReply() {
        Sample resolved = asked.after(threadOf(asked).setResolved(true));

        assertThat(threadOf(resolved).isOpen()).isFalse();
        assertThat(resolved.after(threadOf(resolved).setResolved(false))
                        .document()
                        .text())
                .isEqualTo(asked.document().text());
        assertThat(threadOf(resolved.after(threadOf(resolved).write(1, "Again", "QA", TODAY)))
                        .isOpen())
                .isTrue();
    }
}
