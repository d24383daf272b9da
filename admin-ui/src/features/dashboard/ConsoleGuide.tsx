import { Facts } from '@/shared/ui/Facts';
import { Section } from '@/shared/ui/Section';

const WHO_DOES_WHAT = {
  订单记录: '所有用户都可以浏览订单记录。',
  下单: '下单员创建订单；被拒绝的订单由创建人（转交后由跟单员）修改后重新提交。',
  审核: '技术员做技术审核，通过后由管理员做下单审核。',
  生产与入库: '技术员上传生产面单后，生产管理员开始生产并分批入库。',
  出库: '下单员分批办理出库，每一批由财务部或管理员审批。',
};

export const ConsoleGuide = () => (
  <Section title="功能说明">
    <Facts inline facts={WHO_DOES_WHAT} />
  </Section>
);
