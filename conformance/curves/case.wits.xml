<?xml version="1.0" encoding="UTF-8"?>
<!-- Each curve, to the last bit. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Blackboard Name="Board"><Variable Name="x" Type="Float"/></Blackboard>
  <Utility Name="Main" Blackboard="Board">
    <Option Name="All">
      <Consideration Name="Linear" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Linear" M="-1" B="1"/></Consideration>
      <Consideration Name="Polynomial" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Polynomial" K="2.5"/></Consideration>
      <Consideration Name="Polynomial" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Polynomial" K="2" C="1"/></Consideration>
      <Consideration Name="Logistic" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Logistic" K="1.3"/></Consideration>
      <Consideration Name="Logit" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Logit"/></Consideration>
      <Consideration Name="Normal" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Normal" M="{1 - 0.1}"/></Consideration>
      <Consideration Name="Sine" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Sine" C="0.1"/></Consideration>
      <Consideration Name="Step" Type="Value" Of="x" Max="10" As="Addend"><Curve Type="Step" C="0.3"/></Consideration>
      <Consideration Name="Points" Type="Value" Of="x" Max="10" As="Addend">
        <Curve Type="Points"><Point X="0.8" Y="0.5"/><Point X="0.2" Y="0.1"/><Point X="0.4" Y="1"/></Curve>
      </Consideration>
      <Do><AlwaysSucceed/></Do>
    </Option>
  </Utility>
</Wits>
