package dev.wits.editor.stop;

import dev.wits.program.value.ValueType;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.schema.expression.DecimalCommas;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.Dialect;
import java.util.List;
import java.util.Optional;

/** What a breakpoint is on. */
sealed interface Spot {
    /** Says where it is, in a designer's terms. */
    String place();

    /** Returns the elements in whose scopes its expressions may be read; none if the project lacks it. */
    List<Element> homes(Declarations declarations);

    /** Returns a plain breakpoint on it for a game that runs these files, unless they lack it. */
    Optional<Breakpoint> in(List<Document> version);

    /** A node, a state, a transition, an option or a picker. */
    record OnElement(Anchor anchor) implements Spot {
        @Override
        public String place() {
            return anchor.place();
        }

        @Override
        public List<Element> homes(Declarations declarations) {
            return anchor.element().stream().toList();
        }

        @Override
        public Optional<Breakpoint> in(List<Document> version) {
            return anchor.keyIn(version).map(Breakpoint::at);
        }
    }

    /** A variable's change. Its name may have a behaviour's before it, as {@code Patrol.post} has. */
    record OnVariable(String name) implements Spot {
        @Override
        public String place() {
            return name;
        }

        @Override
        public List<Element> homes(Declarations declarations) {
            return declarations.behaviors().stream()
                    .filter(behavior -> behavior.variables().keySet().stream()
                            .anyMatch(own -> name.equals(own) || name.equals(behavior.name() + "." + own)))
                    .map(Behavior::element)
                    .toList();
        }

        @Override
        public Optional<Breakpoint> in(List<Document> version) {
            return Optional.of(Breakpoint.onChange(name));
        }
    }

    /** Returns what is wrong with an expression or a message here. It has to read in one of its homes. */
    default Optional<BadValue> flawIn(String text, Dialect dialect, Declarations declarations) {
        BadValue first = null;
        for (Element home : text.isBlank() ? List.<Element>of() : homes(declarations)) {
            Scope scope = declarations.scopeAt(home);
            try {
                if (dialect == Dialect.MESSAGE) {
                    DecimalCommas.readStrictly(text, typed -> Expressions.message(typed, scope));
                } else {
                    DecimalCommas.readStrictly(text, typed -> Expressions.parse(typed, ValueType.BOOL, scope));
                }
                return Optional.empty();
            } catch (BadValue wrong) {
                first = first == null ? wrong : first;
            }
        }
        return Optional.ofNullable(first);
    }
}
