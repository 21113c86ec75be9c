package dev.wits.workspace.names;

import dev.wits.program.value.NameType;

/**
 * A set of names that a text can be one of.
 *
 * @param enumName for {@link SymbolKind#ENUM_VALUE}, whose values they are; otherwise ""
 */
public record NameSet(SymbolKind kind, String enumName) {
    static NameSet of(SymbolKind kind) {
        return new NameSet(kind, "");
    }

    static NameSet ofEnum(String name) {
        return new NameSet(SymbolKind.ENUM_VALUE, name);
    }

    public static NameSet of(NameType type) {
        return of(
                switch (type) {
                    case BEHAVIOR -> SymbolKind.BEHAVIOR;
                    case ARCHETYPE -> SymbolKind.SPAWNED;
                    case ENTITY -> SymbolKind.ENTITY;
                    case MARKER, ROUTE, DOOR -> SymbolKind.MARKER;
                    case REGION -> SymbolKind.REGION;
                    case LINK -> SymbolKind.LINK;
                    case OBSTACLE -> SymbolKind.OBSTACLE;
                    case EVENT -> SymbolKind.EVENT;
                });
    }
}
