package dev.wits.workspace.refactor;

import dev.wits.program.value.NameType;

/**
 * A set of names that a text can be one of.
 *
 * @param enumName for {@link Kind#ENUM_VALUE}, whose values they are; otherwise ""
 */
record Topic(Kind kind, String enumName) {
    static Topic of(Kind kind) {
        return new Topic(kind, "");
    }

    static Topic ofEnum(String name) {
        return new Topic(Kind.ENUM_VALUE, name);
    }

    static Topic of(NameType type) {
        return of(
                switch (type) {
                    case BEHAVIOR -> Kind.BEHAVIOR;
                    case ARCHETYPE -> Kind.SPAWNED;
                    case ENTITY -> Kind.ENTITY;
                    case MARKER, ROUTE, DOOR -> Kind.MARKER;
                    case LINK -> Kind.LINK;
                    case OBSTACLE -> Kind.OBSTACLE;
                    case EVENT -> Kind.EVENT;
                });
    }
}
