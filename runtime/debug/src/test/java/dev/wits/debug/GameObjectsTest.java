package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GameObjectsTest extends DebugTestBase {
    @Test
    void anObjectIsShownAndSetByItsName() throws Exception {
        attachAtStart("<Tree Name='Main'><Variable Name='held' Type='Key'/><Wait Id='wait' Duration='0s'/></Tree>");
        debugger.breakAt("Main#wait");
        debugger.goOn();

        assertThat(debugger.evaluate("held").text()).isEqualTo("null");
        assertThat(debugger.set("held", "ann's key").ok()).isTrue();
        assertThat(debugger.set("held", "spoon").ok()).isFalse();
        assertThat(debugger.evaluate("held").text()).isEqualTo("ann's key");
    }
}
