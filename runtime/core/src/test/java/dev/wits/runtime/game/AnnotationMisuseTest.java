package dev.wits.runtime.game;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.Library;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.ConditionType;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.Param;
import dev.wits.runtime.PerAgent;
import dev.wits.runtime.PropertyType;
import dev.wits.runtime.Status;
import dev.wits.runtime.Vector;
import dev.wits.runtime.game.AnnotatedTypesTest.Dog;
import dev.wits.runtime.game.AnnotatedTypesTest.Mood;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings({"unused", "UnusedVariable", "UnusedMethod"}) // Wits finds them by their annotations.
class AnnotationMisuseTest {
    static Stream<Arguments> misuses() {
        record Unnamed() {
            @ActionType
            static void go(double speed) {}
        }
        record Result() {
            @ActionType
            static int go() {
                return 0;
            }
        }
        record Answer() {
            @ConditionType
            static Status go() {
                return Status.SUCCESS;
            }
        }
        record Homeless() {
            @ActionType
            void go() {}
        }
        record Wide() {
            @ActionType
            static void go(@Param("N") long n) {}
        }
        record Twice() {
            @ActionType
            static void go(@Param("N") int a, @Param("n") int b) {}
        }
        record Overloaded() {
            @ActionType
            static void go() {}

            @ActionType
            static void go(Agent agent) {}
        }
        record Fraction() {
            @ActionType
            static void go(@Param(value = "N", byDefault = "1.5") int n) {}
        }
        record Outside() {
            @ActionType
            static void go(@Param(value = "N", min = 1) int n) {}
        }
        record Ranged() {
            @ActionType
            static void go(@Param(value = "N", min = 1) String n) {}
        }
        record Placed() {
            @ActionType
            static void go(@Param(value = "N", byDefault = "1, 2") Vector n) {}
        }
        record Moody() {
            @ActionType
            static void go(@Param(value = "N", byDefault = "Sad") Mood n) {}
        }
        record Timed() {
            @ActionType
            static void go(@Param(value = "N", type = "Duration") int n) {}
        }
        record Listed() {
            @ActionType
            static void go(@Param("N") ListValue n) {}
        }
        record Stateful() {
            @ActionType
            static void go(@PerAgent int n) {}
        }
        record Asking() implements Body {
            @PropertyType
            int go(int n) {
                return n;
            }
        }
        record Boxed(@PropertyType Integer go) implements Body {}
        @ConditionType
        record Plain(double speed) implements BoolValue {
            @Override
            public boolean get(Agent agent) {
                return true;
            }
        }
        @ActionType
        record Idle() {}
        @ActionType
        class Classy {}
        return Stream.of(
                Arguments.of(
                        Unnamed.class,
                        "Unnamed.go: its double parameter has no name in the class file; mark it @Param(\"Name\"), or compile with javac -parameters"),
                Arguments.of(Result.class, "Result.go: an action returns"),
                Arguments.of(Answer.class, "Answer.go: a condition returns a boolean"),
                Arguments.of(Homeless.class, "Homeless.go: there is no object to call it on"),
                Arguments.of(Wide.class, "Wide.go: files have no type for N, which is long"),
                Arguments.of(Twice.class, "Twice.go: two parameters are named n"),
                Arguments.of(Overloaded.class, "Overloaded.go: 'Go' is provided twice"),
                Arguments.of(Fraction.class, "Fraction.go: N cannot default to '1.5'; write a whole number"),
                Arguments.of(Outside.class, "Outside.go: N is 0 when it is left out"),
                Arguments.of(Ranged.class, "Ranged.go: N cannot have this range"),
                Arguments.of(Placed.class, "Placed.go: N cannot default to '1, 2'"),
                Arguments.of(Moody.class, "Moody.go: N cannot default to 'Sad'; use one of CALM, VERY_ANGRY"),
                Arguments.of(Timed.class, "Timed.go: N is an Int by its Java type, and cannot be 'Duration'"),
                Arguments.of(Listed.class, "Listed.go: N is a list; say of what"),
                Arguments.of(Stateful.class, "Stateful.go: @PerAgent needs"),
                Arguments.of(Asking.class, "Asking.go: a property is read from a body"),
                Arguments.of(Boxed.class, "Boxed.go: a property cannot be Integer"),
                Arguments.of(
                        Plain.class,
                        "Plain: Speed is double, but one record serves all agents, whose values differ; make it FloatValue"),
                Arguments.of(Idle.class, "Idle: it must implement dev.wits.runtime.Action"),
                Arguments.of(Classy.class, "Classy: it is not a record"),
                Arguments.of(String.class, "java.lang.String has nothing marked"),
                Arguments.of(new Dog(), "Every agent would use this one Dog; give Dog.class"));
    }

    @ParameterizedTest
    @MethodSource("misuses")
    void eachMisuseNamesItsMember(Object source, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Library.builder().types(source))
                .withMessageStartingWith(message);
    }
}
