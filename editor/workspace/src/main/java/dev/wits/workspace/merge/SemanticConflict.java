package dev.wits.workspace.merge;

import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.merge.NameUses.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that works on each side of a merge, but not once they are merged.
 *
 * @param location in the merged files
 */
public record SemanticConflict(Location location, MergeConflict conflict) {
    private static final String USED = "used";
    private static final int MOST_NEW_NAMES = 5;

    /** Looks in one file, or in a whole project. */
    public static List<SemanticConflict> find(
            List<Document> base, List<Document> ours, List<Document> theirs, List<Document> merged, Document palette) {
        NameUses before = new NameUses(base);
        NameUses after = new NameUses(merged);
        List<SemanticConflict> found = new ArrayList<>();
        Map<Name, MergeConflict> lostByEither = new LinkedHashMap<>();
        for (MergeSide side : MergeSide.values()) {
            NameUses names = new NameUses(side == MergeSide.OURS ? ours : theirs);
            Map<Name, MergeConflict> lost = lostNames(before, names, side);
            found.addAll(usesOf(lost, before, names, after));
            lostByEither.putAll(lost);
        }
        return !found.isEmpty()
                ? found
                : newErrors(ours, theirs, merged, palette).stream()
                        .map(error -> new SemanticConflict(error.location(), conflictOver(error, lostByEither)))
                        .toList();
    }

    /** Returns the names that a side no longer declares, each with the conflict that a new use of it makes. */
    private static Map<Name, MergeConflict> lostNames(NameUses base, NameUses names, MergeSide side) {
        Map<List<String>, List<String>> newNames = names.declared.stream()
                .filter(name -> !base.declared.contains(name))
                .collect(Collectors.groupingBy(Name::family, Collectors.mapping(Name::spelling, Collectors.toList())));
        Map<Name, MergeConflict> lost = new LinkedHashMap<>();
        for (Name name : base.declared) {
            if (!names.declared.contains(name)) {
                String over = "the name '" + name.spelling() + "'";
                String fate = fateAmong(newNames.getOrDefault(name.family(), List.of()));
                lost.put(
                        name,
                        side == MergeSide.OURS
                                ? new MergeConflict(over, fate, USED)
                                : new MergeConflict(over, USED, fate));
            }
        }
        return lost;
    }

    /** No check finds these in a script, nor for an event, an entity or a route, which the game may supply. */
    private static List<SemanticConflict> usesOf(
            Map<Name, MergeConflict> lost, NameUses base, NameUses side, NameUses merged) {
        List<SemanticConflict> found = new ArrayList<>();
        lost.forEach((name, conflict) -> {
            boolean staysLost = name.isDeclaredByUse() || !merged.declared.contains(name);
            int usesLeft = side.usesOf(name).size();
            // If the side still has all its uses, it has moved the declaration to a file that is not seen here.
            if (staysLost && (usesLeft == 0 || usesLeft < base.usesOf(name).size())) {
                merged.usesBeyond(side, name)
                        .forEach(use ->
                                found.add(new SemanticConflict(use.element().location(), conflict)));
            }
        });
        return found.stream().distinct().toList();
    }

    /** A parameter is used as the name of an attribute, so only the check finds a use of a lost one. */
    private static MergeConflict conflictOver(Finding error, Map<Name, MergeConflict> lost) {
        if (error.cause() instanceof FindingCause.UnknownAttribute unknown) {
            List<MergeConflict> parameters = lost.entrySet().stream()
                    .filter(entry -> entry.getKey().isParameter(unknown.name()))
                    .map(Map.Entry::getValue)
                    .distinct()
                    .toList();
            if (parameters.size() == 1) {
                return parameters.get(0);
            }
        }
        return new MergeConflict("an error that neither side has: " + claimOf(error), "", "");
    }

    /** Files cannot tell a rename from a deletion and an addition. */
    private static String fateAmong(List<String> newNames) {
        return newNames.isEmpty() || newNames.size() > MOST_NEW_NAMES
                ? "renamed or deleted"
                : "renamed to " + String.join(" or ", newNames) + ", or deleted";
    }

    private static List<Finding> newErrors(
            List<Document> ours, List<Document> theirs, List<Document> merged, Document palette) {
        List<Finding> errors = errorsIn(merged, palette).toList();
        if (errors.isEmpty()) {
            return List.of();
        }
        Set<String> known = Stream.concat(errorsIn(ours, palette), errorsIn(theirs, palette))
                .map(SemanticConflict::gistOf)
                .collect(Collectors.toSet());
        return errors.stream().filter(error -> !known.contains(gistOf(error))).toList();
    }

    private static Stream<Finding> errorsIn(List<Document> files, Document palette) {
        return Project.check(files, palette).problems().stream().filter(Finding::isError);
    }

    /** Returns what is the same about an error in every version: not its advice, nor the places that it names. */
    private static String gistOf(Finding error) {
        return error.cause() instanceof FindingCause.UnknownName unknown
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
