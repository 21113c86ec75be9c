package dev.wits.workspace.compare;

import dev.wits.schema.project.Conflict;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Cause;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Spelling;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.compare.NameUses.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that works on each side of a merge, but not once they are merged.
 *
 * @param location in the merged files
 */
public record Breakage(Location location, Conflict conflict) {
    private static final String GONE = "renamed or deleted";
    private static final String USED = "used";

    /** Looks in one file, or in a whole project. */
    public static List<Breakage> find(
            List<Document> base, List<Document> ours, List<Document> theirs, List<Document> merged, Document palette) {
        NameUses before = new NameUses(base);
        NameUses after = new NameUses(merged);
        List<Breakage> found = new ArrayList<>(usesOfLostNames(before, new NameUses(ours), after, GONE, USED));
        found.addAll(usesOfLostNames(before, new NameUses(theirs), after, USED, GONE));
        return found.isEmpty() ? newErrors(ours, theirs, merged, palette) : found;
    }

    /** No check finds these in a script, nor for an event, an entity or a route, which the game may supply. */
    private static List<Breakage> usesOfLostNames(
            NameUses base, NameUses side, NameUses merged, String ours, String theirs) {
        List<Breakage> found = new ArrayList<>();
        for (Name name : base.declared()) {
            boolean isLost = !side.declared().contains(name)
                    && (name.isDeclaredByUse() || !merged.declared().contains(name));
            int usesLeft = side.usesOf(name).size();
            // If the side still has all its uses, it has moved the declaration to a file that is not seen here.
            if (isLost && (usesLeft == 0 || usesLeft < base.usesOf(name).size())) {
                Conflict conflict = new Conflict("the name " + Spelling.quote(name.spelling()), ours, theirs);
                merged.usesBeyond(side, name)
                        .forEach(use -> found.add(new Breakage(use.element().location(), conflict)));
            }
        }
        return found.stream().distinct().toList();
    }

    private static List<Breakage> newErrors(
            List<Document> ours, List<Document> theirs, List<Document> merged, Document palette) {
        List<Finding> errors = errorsIn(merged, palette).toList();
        if (errors.isEmpty()) {
            return List.of();
        }
        Set<String> known = Stream.concat(errorsIn(ours, palette), errorsIn(theirs, palette))
                .map(Breakage::gistOf)
                .collect(Collectors.toSet());
        return errors.stream()
                .filter(error -> !known.contains(gistOf(error)))
                .map(error -> new Breakage(
                        error.location(), new Conflict("an error that neither side has: " + claimOf(error), "", "")))
                .toList();
    }

    private static Stream<Finding> errorsIn(List<Document> files, Document palette) {
        return Project.check(files, palette).problems().stream().filter(Finding::isError);
    }

    /** Returns what is the same about an error in every version: not its advice, nor the places that it names. */
    private static String gistOf(Finding error) {
        return error.cause() instanceof Cause.UnknownName unknown
                ? unknown.name()
                : claimOf(error).replace(error.file(), "").replaceAll("(:|line )\\d+", "");
    }

    private static String claimOf(Finding error) {
        return error.message().replaceFirst("(?s);.*", "");
    }

    @Override
    public String toString() {
        return location.error(conflict.disagreement()).toString();
    }
}
