package dev.wits.importers.btcpp;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.GameType;
import dev.wits.importers.translation.GameType.Kind;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.program.value.ValueType;
import java.util.List;

/** The scripts of one BehaviorTree.CPP tree. One that Wits cannot translate is handed to the game as text. */
record ScriptNodes(BlackboardKeys.Scope scope, Translation translation) {

    /** Translates a condition, or throws {@link Untranslatable}. */
    ScriptValue test(String code, SourceRef origin) {
        return new ScriptParser(code, scope, origin, translation.report).test();
    }

    /** Returns a node that succeeds if a condition holds. */
    OutputElement condition(String code, SourceRef origin) {
        try {
            return OutputElement.condition(origin, test(code, origin).text());
        } catch (Untranslatable why) {
            return forTheGame(Kind.CONDITION, "ScriptCondition", code, origin, why);
        }
    }

    /** Returns a node that runs a script. */
    OutputElement statements(String code, SourceRef origin) {
        translation.expand(code.chars().filter(character -> character == ';').count(), origin);
        try {
            List<OutputElement> sets = new ScriptParser(code, scope, origin, translation.report).statements();
            return sets.size() == 1
                    ? sets.get(0)
                    : OutputElement.sequence(origin).add(sets);
        } catch (Untranslatable why) {
            return forTheGame(Kind.INSTANT, "Script", code, origin, why);
        }
    }

    private OutputElement forTheGame(Kind kind, String name, String code, SourceRef origin, Untranslatable why) {
        translation.warn(
                origin,
                quote(code) + " cannot be translated, since " + why.getMessage()
                        + "; rewrite it, or have the game provide " + name);
        GameType type = translation.type(kind, name, origin);
        OutputElement node = translation.use(type, origin);
        type.port("code").giveLiteral(node, code, ValueType.STRING);
        return node;
    }
}
