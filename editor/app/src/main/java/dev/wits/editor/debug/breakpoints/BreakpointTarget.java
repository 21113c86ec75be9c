package dev.wits.editor.debug.breakpoints;

import dev.wits.program.value.ValueType;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.expression.DecimalCommas;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.FieldSyntax;
import java.util.List;
import java.util.Optional;

/** What a breakpoint is on. */
sealed interface BreakpointTarget {
    /** Says where it is, in a designer's terms. */
    String place();

    /** Returns the elements in whose scopes its expressions may be read; none if the project lacks it. */
    List<Element> homes(Declarations declarations);

    /** Returns a plain breakpoint on it for a game that runs these files, unless they lack it. */
    Optional<BreakpointSpec> in(List<Document> version);

    /** A node, a state, a transition, an option or a picker. */
    record OnElement(ElementAnchor anchor) implements BreakpointTarget {
        @Override
        public String place() {
            return anchor.place();
        }

        @Override
        public List<Element> homes(Declarations declarations) {
            return anchor.element().stream().toList();
        }

        @Override
        public Optional<BreakpointSpec> in(List<Document> version) {
            return anchor.keyIn(version).map(BreakpointSpec::at);
        }
    }

    /** A variable's change. Its name may have a behaviour's before it, as {@code Patrol.post} has. */
    record OnVariable(String name) implements BreakpointTarget {
        @Override
        public String place() {
            return name;
        }

        @Override
        public List<Element> homes(Declarations declarations) {
            return declarations.behaviors().stream()
                    .filter(behavior -> behavior.variables().keySet().stream()
                            .anyMatch(own -> name.equals(own) || name.equals(behavior.name() + "." + own)))
                    .map(BehaviorDeclaration::element)
                    .toList();
        }

        @Override
        public Optional<BreakpointSpec> in(List<Document> version) {
            return Optional.of(BreakpointSpec.onChange(name));
        }
    }

    /** Returns what is wrong with an expression or a message here. It has to read in one of its homes. */
    default Optional<BadValue> flawIn(String text, FieldSyntax dialect, Declarations declarations) {
        BadValue first = null;
        for (Element home : text.isBlank() ? List.<Element>of() : homes(declarations)) {
            Scope scope = declarations.scopeAt(home);
            try {
                if (dialect == FieldSyntax.MESSAGE) {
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
