package dev.wits.workspace.merge;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Two versions of a file, merged by element and attribute.
 *
 * @param result with our side's line endings
 * @param isClean false if it holds a {@link dev.wits.schema.project.Conflict}
 */
public record Merge(Document result, boolean isClean) {
    /** Merges well-formed files, without asking what they mean. The base is empty if both sides have added the file. */
    public static Merge of(Document base, Document ours, Document theirs) {
        return of(base, ours, theirs, new Fingerprints());
    }

    private static Merge of(Document base, Document ours, Document theirs, Fingerprints prints) {
        if (base.text().equals(ours.text())) {
            return new Merge(theirs, true);
        }
        if (base.text().equals(theirs.text()) || ours.text().equals(theirs.text())) {
            return new Merge(ours, true);
        }
        return write(arrange(base, ours, theirs, prints), base, ours, theirs);
    }

    /** Merges as {@link #of} does, and makes a conflict of each {@link SemanticConflict} in an otherwise clean result. */
    public static Merge checked(Document base, Document ours, Document theirs, Document sandboxPalette) {
        Fingerprints prints = new Fingerprints(Stream.of(base, ours, theirs)
                .map(version -> Project.declaredIn(List.of(version), sandboxPalette))
                .toList());
        Merge merge = of(base, ours, theirs, prints);
        Document result = merge.result();
        if (!merge.isClean() || result.problem().isPresent() || result.equals(ours) || result.equals(theirs)) {
            return merge;
        }
        List<SemanticConflict> breakages =
                SemanticConflict.find(List.of(base), List.of(ours), List.of(theirs), List.of(result), sandboxPalette);
        if (breakages.isEmpty()) {
            return merge;
        }
        MergeNode root = arrange(base, ours, theirs, prints);
        NavigableMap<Integer, MergeNode> byOffset = new TreeMap<>();
        byOffset.put(0, root);
        index(result.root().orElseThrow(), root, byOffset);
        for (SemanticConflict breakage : breakages) {
            byOffset.floorEntry(breakage.location().offset())
                    .getValue()
                    .conflicts
                    .add(breakage.conflict());
        }
        return write(root, base, ours, theirs);
    }

    private static MergeNode arrange(Document base, Document ours, Document theirs, Fingerprints prints) {
        Element ancestor =
                base.root().or(() -> Document.of(base.name(), "<Wits/>").root()).orElseThrow();
        MergeTree tree =
                new MergeTree(ancestor, ours.root().orElseThrow(), theirs.root().orElseThrow(), prints);
        AmbiguousMatches.mark(tree);
        BaseConflicts.mark(tree);
        StructureMerge.arrange(tree);
        return tree.root;
    }

    private static Merge write(MergeNode root, Document base, Document ours, Document theirs) {
        MergeWriter writer = new MergeWriter(root, ours);
        return new Merge(
                XmlDeclarationMerge.around(writer.text(ours.lineEnding()), base, ours, theirs),
                writer.conflicts() == 0);
    }

    /** Notes which merge node each stretch of a clean result was written from. */
    private static void index(Element element, MergeNode node, NavigableMap<Integer, MergeNode> byOffset) {
        byOffset.put(element.start(), node);
        for (int i = 0; i < node.children.size(); i++) {
            index(element.children().get(i), node.children.get(i), byOffset);
            byOffset.put(element.children().get(i).end(), node);
        }
    }
}
