package dev.wits.workspace.names;

import dev.wits.schema.text.Location;
import dev.wits.workspace.names.TextValue.Role;
import java.util.List;
import java.util.stream.Stream;

/**
 * Text that is put together while the game runs, such as {@code post + ' door'}. A rename cannot follow a name through it.
 *
 * @param parts in their order
 */
public record ComputedText(Location location, TextValue result, List<TextValue> parts) {
    /** Returns whether it could give a name and is taken for one. */
    public boolean canGive(NameSet topic, String name) {
        return isTakenFor(topic) && fits(name);
    }

    /** Returns whether a name can be one of its parts, in a way that matters to what the game does. */
    public boolean dependsOn(NameSet topic, String name) {
        boolean anyName = topic.kind() == SymbolKind.ENTITY || topic.kind() == SymbolKind.ENUM_VALUE;
        boolean isPart = parts.stream()
                .filter(part -> part.topics().getOrDefault(topic, false))
                .anyMatch(part -> anyName || part.literalsReaching().anyMatch(name::equals));
        return isPart
                && (result.topics().keySet().stream().anyMatch(this::isTakenFor)
                        || result.literalsMet().anyMatch(text -> text.contains(name) || name.contains(text)));
    }

    private boolean isTakenFor(NameSet topic) {
        return Stream.of(Role.USED, Role.CREATED, Role.COMPARED).anyMatch(role -> result.is(topic, role));
    }

    /** A part that is no literal can be any text. */
    private boolean fits(String name) {
        int from = 0;
        for (int i = 0; i < parts.size(); i++) {
            NameMention literal = parts.get(i).literal();
            if (literal != null) {
                String text = literal.name();
                int at = i == parts.size() - 1 ? name.length() - text.length() : name.indexOf(text, from);
                if (at < from || (i == 0 && at > 0) || !name.startsWith(text, at)) {
                    return false;
                }
                from = at + text.length();
            }
        }
        return true;
    }
}
