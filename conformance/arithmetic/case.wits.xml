<?xml version="1.0" encoding="UTF-8"?>
<!-- Operators and functions on numbers, Bools and texts. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Enum Name="Mood" Values="Calm, Angry"/>
  <Tree Name="Main">
    <Variable Name="most" Type="Int" Default="2147483647"/>
    <Variable Name="zero" Type="Int"/>
    <Variable Name="mood" Type="Mood"/>
    <Sequence>
      <Log Message="ints: {7 + 2} {7 - 2} {7 * 2} {7 / 2} {7 % 2} {-7 % 2} {7 % -2}"/>
      <Log Message="they wrap: {most + 1} {most * 2} {abs(most + 1)} {-(most + 1)} {(most + 1) % -1}"/>
      <Log Message="floats: {0.1 + 0.2} {1 - 0.9} {1.1 * 1.1} {1 / 3} {-7.5 % 2} {-(zero * 1.0)} {1s + 250ms}"/>
      <Log Message="bounds: {min(1, 2)} {max(1, 2.5)} {abs(-3)} {abs(-0.5)} {clamp(5, 0, 3)} {clamp(-1.5, 0, 3)} {clamp(1, 3, 0)}"/>
      <Log Message="zeros: {min(0.0, -(zero * 1.0))} {max(-(zero * 1.0), 0.0)} {0.0 == -(zero * 1.0)}"/>
      <Log Message="powers: {pow(2, 10)} {pow(2, 0.5)} {pow(10, -5)} {pow(1.1, 33.3)} {pow(-2, 3)} {pow(0, 0)} {pow(0.7, 2.9)}"/>
      <Log Message="order: {1 &lt; 2} {2 &lt; 2} {2 &lt;= 2} {3 &lt;= 2} {3 > 2} {2 > 2} {2 >= 2} {1 >= 2} {2 == 2.0} {2 != 2}"/>
      <Log Message="of a variable: {zero &lt; 0} {zero &lt;= 0} {zero > 0} {zero >= 0} {zero == 0} {zero != 0} {!(zero &lt; 0)}"/>
      <Log Message="texts, by UTF-16 code unit: {'a' &lt; 'b'} {'B' &lt; 'a'} {'a' == 'A'} {'é' > 'z'} {'😀' &lt; 'Ａ'}"/>
      <Log Message="logic: {true &amp;&amp; false} {true || false} {!true} {true ? 1 : 2.5} {false ? 1 : 2}"/>
      <Log Message="short cuts: {false &amp;&amp; 1 / zero > 0} {true || 1 / zero > 0} {true ? 0 : 1 / zero}"/>
      <Log Message="joined: {'n' + 1 + 2.0 + true + null} {{braces} {mood} {mood == Mood.Calm}"/>
      <Log Message="clock: {time} {deltaTime}"/>
      <Set Variable="mood" Value="Mood.Angry"/>
      <Set Variable="zero" Value="0"/>
    </Sequence>
  </Tree>
</Wits>
