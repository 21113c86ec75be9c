<?xml version="1.0" encoding="UTF-8"?>
<!-- Floats as text, and the conversions. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <FactType Name="weighs">
    <Parameter Name="amount" Type="Float"/>
    <Parameter Name="at" Type="Vector"/>
  </FactType>
  <Tree Name="Main">
    <Variable Name="number" Type="Float"/>
    <Variable Name="numbers" Type="Float[]"/>
    <Variable Name="text" Type="String"/>
    <Sequence>
      <Log Message="plain: {100.0} {0.001} {9999999.0} {-1.5} {123456.789}"/>
      <Log Message="with an exponent: {10000000.0} {0.0009} {toFloat('1e21')} {toFloat('1.7976931348623157e308')} {toFloat('5e-324')}"/>
      <Log Message="the fewest digits: {toFloat('2e23')} {toFloat('1e23')} {toFloat('2.82879384806159e17')}"/>
      <Log Message="in a vector: {vector(1, -2.5)} {vector(10000000, 0.0001, 3)} {vector(toFloat('1e15'), toFloat('2e23'))}"/>
      <Log Message="toFloat: {toFloat(' 2.5 ')} {toFloat('+.5')} {toFloat('5.')} {toFloat('-1E2')}"/>
      <Log Message="no numbers: {toFloat('1,5', -1)} {toFloat('0x10', -1)} {toFloat('NaN', -1)} {toFloat('1e999', -1)} {toFloat('1f', -1)} {toFloat('', -1)}"/>
      <Log Message="toInt: {toInt(2.9)} {toInt(-2.9)} {toInt(2147483647.5)}"/>
      <Log Message="toText: {toText(0.5, 0)} {toText(1.5, 0)} {toText(2.675, 2)} {toText(0.125, 2)} {toText(-0.001, 1)} {toText(0.1, 20)} {toText(toFloat('1e22'), 0)}"/>
      <Set Variable="number" Value="toFloat('2e23')"/>
      <Set Variable="numbers" Value="[1, number]"/>
      <Set Variable="text" Value="'grüß 😀 ' + numbers"/>
      <AddFact Fact="weighs" amount="{number}" at="1, 2"/>
    </Sequence>
  </Tree>
</Wits>
