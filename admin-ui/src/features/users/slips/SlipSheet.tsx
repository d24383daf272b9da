import { QrCode } from '@/domain/print/QrCode';
import './slips.css';

export interface Slip {
  username: string;
  password: string;
  full_name: string;
}

interface Props {
  slips: Slip[];
  company: string;
  /** If there is no address, each slip has a blank line on which to write it. */
  address?: string;
}

/** Each slip's code holds only the address, since a camera keeps what it has read. */
export const SlipSheet = ({ slips, company, address }: Props) => (
  <ul className="slips" aria-label="登录条">
    {slips.map(({ username, password, full_name }) => (
      <li key={username}>
        <div>
          <h3>{full_name || username}</h3>
          <small>{company} 订单系统登录条</small>
          <dl>
            <dt>用户名</dt>
            <dd>{username}</dd>
            <dt>初始密码</dt>
            <dd aria-label="初始密码">{password}</dd>
          </dl>
        </div>
        {address && <QrCode text={address} label="登录地址二维码" />}
        <footer>
          <p className={address ? undefined : 'blank'}>地址：{address}</p>
          <small>第一次登录时要改成自己的密码，之后本条作废。</small>
        </footer>
      </li>
    ))}
  </ul>
);
