package dev.wits.workspace.names;

import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the names that a script declares for itself, which hide the behaviour's. One that is missed does no harm: it is
 * renamed along with the variable, in its declaration and all its uses alike.
 */
public final class ScriptLocals {
    private static final Set<String> TYPES =
            Set.of("def var boolean int long double void Number Object String List Set Map Closure Vector Target Status"
                    .split(" "));
    private static final Set<String> KEYWORDS = Set.of("""
            abstract as assert break byte case catch char class const continue default do else enum extends final \
            finally float for goto if implements import in instanceof interface it native new package private \
            protected public return short static super switch synchronized this throw throws trait transient try \
            volatile while Math Success Failure Running""".split(" "));

    private ScriptLocals() {}

    /** Returns whether a script could not use a word as a variable's name. */
    public static boolean isReserved(String word) {
        return TYPES.contains(word) || KEYWORDS.contains(word);
    }

    /** Returns the indexes of the tokens that are local names. An expression has none. */
    static BitSet in(LenientTokens tokens) {
        BitSet locals = new BitSet();
        // A function does not see the locals around it, so there the same name may be the behaviour's again.
        boolean hasFunctions = IntStream.range(0, tokens.size())
                .anyMatch(i -> followsType(tokens, i) && tokens.get(i + 1).is("("));
        for (int i = 0; i < tokens.size() && tokens.isScript() && !hasFunctions; i++) {
            boolean declared = followsType(tokens, i) && tokens.startsStatement(i - 1);
            if (declared
                    || (tokens.get(i).isName()
                            && tokens.get(i - 1).is("{")
                            && tokens.get(i + 1).is("->"))) {
                markUses(tokens, i, declared, locals);
            }
        }
        return locals;
    }

    private static boolean followsType(LenientTokens tokens, int index) {
        return tokens.get(index).isName()
                && tokens.get(index - 1).isName()
                && TYPES.contains(tokens.get(index - 1).text())
                && !tokens.startsStatement(index);
    }

    /** Marks a name to the end of its block. In its own first value it still means what it meant before. */
    private static void markUses(LenientTokens tokens, int declaration, boolean hasValue, BitSet locals) {
        locals.set(declaration);
        boolean inValue = hasValue;
        int blocks = 0;
        int brackets = 0;
        for (int i = declaration + 1; i < tokens.size() && blocks >= 0; i++) {
            LenientTokens.Token token = tokens.get(i);
            boolean goesOn =
                    tokens.get(i - 1).is("=", "+", "-", "*", "/", "&&", "||", "?", ":", ",") || token.is("?", ":");
            inValue &= blocks > 0 || brackets > 0 || goesOn || !tokens.startsStatement(i);
            blocks += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            brackets += token.is("(", "[") ? 1 : token.is(")", "]") ? -1 : 0;
            if (!inValue && token.isName(tokens.get(declaration).text())) {
                locals.set(i);
            }
        }
    }
}
