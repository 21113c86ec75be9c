package dev.wits.workspace.form;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.ValueEdits;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** The thread of comments on one element. */
public record CommentThread(Element subject) {
    /** Returns every thread of a project, in the order of its files. */
    public static List<CommentThread> allIn(List<Document> documents) {
        return documents.stream()
                .flatMap(document -> document.root().stream())
                .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
                .filter(element -> element.child(Parts.COMMENT).isPresent())
                .map(CommentThread::new)
                .toList();
    }

    public List<Element> comments() {
        return subject.children(Parts.COMMENT);
    }

    /** Returns whether any of its comments is unresolved. */
    public boolean isOpen() {
        return !comments().stream().allMatch(CommentThread::isResolved);
    }

    public static boolean isResolved(Element comment) {
        return comment.flag("Resolved");
    }

    /** Returns a comment's text. A line that is indented was wrapped to suit the file, not broken by its writer. */
    public static String textOf(Element comment) {
        return comment.text().replaceAll("\n[ \t]+", " ");
    }

    /** Rewrites one of its comments or, for the place after the last, adds a reply unless that would be blank. */
    public Edit write(int place, String text, String author, LocalDate today) {
        return Edit.deciding("Write comment", Address.of(subject), (document, element) -> {
            List<Element> comments = new CommentThread(element).comments();
            if (place < comments.size()) {
                return ValueEdits.setComment(Address.of(comments.get(place)), text);
            }
            ElementTemplate reply = ElementTemplate.of(Parts.COMMENT)
                    .with("Author", author)
                    .with("Date", today.toString())
                    .holding(text);
            return text.isBlank()
                    ? Edit.pointingAt(element)
                    : DefinitionEdits.addAfter("", Address.of(element), reply, Parts.COMMENT);
        });
    }

    /** Resolves or reopens all of its comments. */
    public Edit setResolved(boolean resolved) {
        String label = resolved ? "Resolve comments" : "Reopen comments";
        return Edit.of(label, Address.of(subject), (document, element) -> {
            List<Edit> marks = new CommentThread(element)
                    .comments().stream()
                            .filter(comment -> isResolved(comment) != resolved)
                            .map(comment -> ValueEdits.set(Address.of(comment), "Resolved", resolved ? "true" : ""))
                            .toList();
            return Edit.applyAll(document, marks, Address.of(element));
        });
    }
}
